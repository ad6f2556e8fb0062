import { withoutComments } from "../../markdown/comments";
import { readInline, textOf } from "../../markdown/tables/inline";
import { tidy } from "../../text/names";

/** An outcome as it reads, for the log: without its markup, its comments, or the prefixes of its phrases. */
export const outcomeInWords = (markdown: string): string =>
  tidy(
    textOf(
      readInline(withoutComments(markdown)).map((piece) =>
        typeof piece === "object" && "code" in piece ? piece.code.replace(/^\w+ ?: ?/, "") : piece,
      ),
    ),
  );
