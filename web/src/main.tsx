import { render } from "preact";
import { App } from "./app.tsx";
import { keepFocus } from "./focus.ts";
import { restoreGrid } from "./grid/own.ts";
import { followLinks } from "./grid/visit.ts";
import { acceptDropsAndPastes } from "./intake.ts";

restoreGrid();
followLinks();
acceptDropsAndPastes();
keepFocus();
render(<App />, document.body);
