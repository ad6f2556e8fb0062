import { many } from "./inputs.js";
import { inVault, installDraw, medians, report } from "./measure.js";

const fence = (kind, source) => `\`\`\`rorps-${kind}\n${source}\n\`\`\`\n\n`;
const sheet = (name, buffness) =>
  fence(
    "char",
    `name: ${name}\ntraits: { buffness: ${buffness}, breath: 3, hair color: 2, bowel control: 2 }
skills: { Swing a codfish / melee: 2, Crack a knee / charm: 2 }\npoopy stuffs: [Acne]`,
  );
const HEROES = ["Ann", "Bo", "Cy", "Di"];
const PROSE = "The ducks have opinions about the bread, and air them at length. ".repeat(8);

/** Every fifth scene has a fight, and no two fights are alike. The last scene's link is dead. */
function scene(i) {
  const check = fence("roll", `name: Charm ${i}\ntrait: breath\nskill: charm\ncheck: 6\nsuccess: They coo.`);
  const phrases = "`rorps: Bo rolls Buffness + melee vs 5`, then `rorps: [[Tables#Mishaps]]`";
  const foe = `{ name: Goose ${i} x4, traits: { buffness: 2, breath: 1, hair color: 2, bowel control: 1 } }`;
  const fight = i % 5 === 0 ? fence("encounter", `name: Fight ${i}\nparty: [Crew]\nfoes:\n  - ${foe}`) : "";
  return `${PROSE}\n\n${check}${PROSE}${phrases}.\n\n${fight}Go on to [[Scene ${i + 1}]].\n`;
}

const filesOf = (scenes) => ({
  "Note.md": "Intro",
  "Party.md": fence("party", `name: Crew\nmembers: [${HEROES}]`) + HEROES.map((name) => sheet(name, 3)).join(""),
  "Tables.md": `## Mishaps\n\n${many(11, (i) => `- Mishap ${i}\n`)}- \`rorps: 1d6 geese\`\n`,
  ...Object.fromEntries(Array.from({ length: scenes }, (_, i) => [`Scenes/Scene ${i}.md`, scene(i)])),
});

/** The longest hold is the longest wait of a timer that is always due, so it includes layout and painting. */
const timeSurvey = (scenes) =>
  inVault({ files: filesOf(scenes), open: "Note.md" }, async (app) => {
    await app.api.characters();
    await app.settle();
    await installDraw(app.page);
    return app.page.evaluate(async (fights) => {
      let longest = 0;
      const until = async (isDone) => {
        while (!isDone()) {
          const asked = performance.now();
          await new Promise((resolve) => setTimeout(resolve));
          longest = Math.max(longest, performance.now() - asked);
        }
        return performance.now();
      };
      const isListed = () => window.stage.querySelector(".oc-mend-list");
      const forecasts = window.stage.getElementsByClassName("is-fight");
      const areForecast = () => forecasts.length === fights && forecasts[fights - 1].querySelector("b");
      const began = performance.now();
      window.draw("rorps-adventure", "");
      const problems = (await until(isListed)) - began;
      return { problems, forecasts: (await until(areForecast)) - began, longest };
    }, scenes / 5);
  });

export default async function adventure() {
  for (const scenes of [50, 500]) {
    const { problems, forecasts, longest } = await medians(3, () => timeSurvey(scenes));
    const what = `${scenes} scenes and ${scenes / 5} fights`;
    report(`${what}: problems listed`, problems, "ms", scenes * 4);
    report(`${what}: every forecast filled in`, forecasts, "ms");
    report(`${what}: longest hold on the interface`, longest, "ms", 33);
  }
}
