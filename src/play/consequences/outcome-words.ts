import { commentsIn, withSpaceBefore } from "../../markdown/comments";
import { scanNote } from "../../markdown/note";
import { readInline, textOf } from "../../markdown/tables/inline";
import { textOutside } from "../../text/edits";
import { tidy } from "../../text/names";
import { withheldIn } from "../players/withheld";
import { withoutHidden } from "../tables/hidden";

function openText(markdown: string): string {
  const withheld = withheldIn(scanNote(markdown), commentsIn(markdown));
  return withoutHidden(
    textOutside(
      markdown,
      withheld.map((range) => withSpaceBefore(markdown, range)),
    ),
  );
}

/** An outcome as it reads, for the log: without its markup, what is hidden, or the prefixes of its phrases. */
export const outcomeInWords = (markdown: string): string =>
  tidy(
    textOf(
      readInline(openText(markdown)).map((piece) =>
        typeof piece === "object" && "code" in piece ? piece.code.replace(/^\w+ ?: ?/, "") : piece,
      ),
    ),
  );
