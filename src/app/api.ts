import { attempt, Refusal } from "../index/refusal";
import { plainText } from "../markdown/line";
import type { Roll } from "../play/rolls/roll";
import { type Api, characters, check, notChecked, rollIn, textArgument } from "../play/script-api";
import type { Transaction } from "../play/transactions/transaction";
import type { Services } from "../ui/view/services";
import { activeNote } from "../vault/active-note";
import type { Writer } from "../vault/writer";

const pathArgument = (fromPath: unknown, otherwise: string): string =>
  textArgument(fromPath ?? otherwise, "fromPath", "Campaign/Session 1.md");

export function createApi(
  { app, games, index }: Pick<Services, "app" | "games" | "index">,
  writer: Pick<Writer, "rehearse">,
): Omit<Api, "version"> {
  /** Hands the phrase's roll to `use`, in a transaction that reads whatever notes it needs and writes nothing. */
  async function rehearse(
    phrase: unknown,
    fromPath: unknown,
    use: (roll: Roll, transaction: Transaction) => void,
  ): Promise<Transaction> {
    const text = textArgument(phrase, "phrase", "rorps: 3 dice vs 5");
    const path = pathArgument(fromPath, activeNote(app));
    await index.settled();
    const { transaction } = await writer.rehearse({
      action: (vault) => use(rollIn(games, { vault, path }, text), vault),
    });
    return transaction;
  }

  return {
    check(language, source, fromPath) {
      const checked = attempt(() =>
        check(
          games,
          index.scope(pathArgument(fromPath, "")),
          textArgument(language, "language", "rorps-char"),
          textArgument(source, "source", "name: Marge"),
        ),
      );
      return checked instanceof Refusal ? notChecked(checked) : checked;
    },
    async characters() {
      await index.settled();
      return characters(games, index.scope("").vault);
    },
    async odds(phrase, fromPath) {
      let chance: number | null = null;
      await rehearse(phrase, fromPath, (roll) => (chance = roll.chance));
      if (chance === null)
        throw new Refusal("This roll has nothing to beat, so it has no odds. Add “vs” and a number.");
      return chance;
    },
    async roll(phrase, fromPath) {
      const { results } = await rehearse(phrase, fromPath, (roll, transaction) => roll.perform(transaction));
      const [result] = results;
      if (!result) throw new Refusal("Nothing was rolled.");
      return {
        dice: result.dice.map(({ face }) => face),
        total: result.total,
        success: result.success,
        text: results.map(({ line }) => plainText(line)).join("\n"),
      };
    },
  };
}
