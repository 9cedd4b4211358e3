import { render } from "preact";
import { App } from "./app.tsx";
import { restoreGrid } from "./grid/own.ts";
import { followLinks } from "./grid/visit.ts";
import { acceptDropsAndPastes } from "./intake.ts";

restoreGrid();
followLinks();
acceptDropsAndPastes();
render(<App />, document.body);
