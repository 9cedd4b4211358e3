// Downloads, and a link to share.

import { useSignal } from "@preact/signals";
import { problemOf } from "../engine/problem.ts";
import type { Format, Problem } from "../engine/types.ts";
import type { Session } from "../grid/session.ts";
import { linkTo } from "../grid/visit.ts";
import { into } from "../parts/bind.ts";
import { save } from "../parts/files.ts";
import { ProblemNotice } from "../parts/notice.tsx";
import { ShareDialog } from "./share.tsx";

const DOWNLOADS: { format: Format; label: string; stem: string }[] = [
  { format: "txt", label: "Grid", stem: "grid" },
  { format: "png", label: "PNG", stem: "beams" },
  { format: "svg", label: "SVG", stem: "beams" },
  { format: "gif", label: "GIF", stem: "beams" },
  { format: "csv", label: "Counts", stem: "entries" },
];

const SPOILER = "The counts give away both answers. Download them anyway?";

export function Keep({ session, hidesCounts }: { session: Session; hidesCounts: boolean }) {
  const making = useSignal<Format[]>([]);
  const problem = useSignal<Problem>();
  const address = useSignal<string>();
  const report = (thrown: unknown) => {
    problem.value = problemOf(thrown);
  };

  const download = async (format: Format, stem: string) => {
    if (making.value.includes(format)) return;
    if (format === "csv" && hidesCounts && !confirm(SPOILER)) return;
    problem.value = undefined;
    making.value = [...making.value, format];
    const made = session.download(format, hidesCounts);
    await made.then((file) => save(file, `${stem}.${format}`), report);
    making.value = making.value.filter((other) => other !== format);
  };
  const share = () => {
    problem.value = undefined;
    linkTo(session).then(into(address), report);
  };

  const closeDialog = () => {
    address.value = undefined;
  };

  return (
    <section class="card" aria-label="Download or share">
      <div class="card-title">
        <h2>Download</h2>
        <button type="button" class="link" onClick={share}>
          Share a link
        </button>
      </div>
      <div class="row even">
        {DOWNLOADS.map(({ format, label, stem }) => (
          <button
            key={format}
            type="button"
            aria-busy={making.value.includes(format)}
            onClick={() => download(format, stem)}
          >
            {label}
          </button>
        ))}
      </div>
      <ProblemNotice problem={problem.value} />
      {address.value && <ShareDialog address={address.value} onClose={closeDialog} />}
    </section>
  );
}
