import { expect, test } from "vitest";
import { outcomeInWords } from "./outcome-words";

test.each([
  "A ring <details>Hush</details>. Run!",
  'A ring <span style="display: none">Hush `rorps: takes 1`</span>. Run!',
  "A ring.\n\n> [!gm]- Hush\n> Hush\n\nRun!",
  "A ring.\n\n<details>\n\nHush\n\n</details>\n\nRun!",
  "A ring.[^a] Run!\n\n[^a]: Hush",
  "A ring. Run! [!gm]- Hush",
])("what is hidden in the outcome %j stays out of the log", (outcome) =>
  expect(outcomeInWords(outcome)).toBe("A ring. Run!"),
);
