import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Forecasts } from "../../play/adventure/forecasts";
import type { Overview } from "../../play/adventure/overview";
import { type Library, Surveyor } from "../../play/adventure/surveyor";
import type { Game } from "../../play/game";
import { keepLatest } from "../../text/values";
import { SETTINGS_KEY } from "../view/page";
import type { Services } from "../view/services";
import { useView, type ViewContext } from "../view/view-context";

const TYPING_PAUSE_MS = 250;
const MOST_REMEMBERED = 8;

/** Shared, since Obsidian builds a block anew whenever it comes back into view. */
export const forecasts = new Forecasts();
/** What each block last showed, which it shows again while it reads. */
const remembered = new Map<string, Overview>();

function libraryOf({ services: { app, notes }, vault, element }: ViewContext): Library {
  return {
    vaultIndex: vault.vaultIndex,
    files: vault.files,
    notePaths: () => app.vault.getMarkdownFiles().map(({ path }) => path),
    async read(path) {
      const file = notes.fileAt(path);
      return file ? (notes.editorOf(path)?.getValue() ?? app.vault.cachedRead(file).catch(() => "")) : "";
    },
    rest: () => new Promise((resolve) => element.win.setTimeout(resolve)),
  };
}

type Show = (found: Overview) => void;

function surveyorFor(view: ViewContext, game: Game): Surveyor {
  const { games, settings } = view.services;
  return new Surveyor(libraryOf(view), view.path, { game, games, logHeading: settings.logHeading }, forecasts);
}

async function surveyOnce({ index }: Services, surveyor: Surveyor, signal: AbortSignal, show: Show): Promise<void> {
  await index.settled();
  const overview = await surveyor.survey(signal);
  show(overview);
  await surveyor.forecast(overview, signal, () => show(overview));
}

/** Surveys now and after each change, but not while `element` is out of sight. Returns how to stop. */
function keepSurveying(view: ViewContext, game: Game, element: HTMLElement, show: Show): () => void {
  const { services } = view;
  const { win } = element;
  let surveyor = surveyorFor(view, game);
  let running = new AbortController();
  let [timer, isShown, isDue] = [0, true, true];

  const work = async ({ signal }: AbortController): Promise<void> => {
    try {
      await surveyOnce(services, surveyor, signal, show);
      if (!signal.aborted) isDue = false;
    } catch (error) {
      if (!signal.aborted) reportError(error);
    }
  };
  const pause = (): void => {
    running.abort();
    win.clearTimeout(timer);
  };
  const resume = (delay: number): void => {
    pause();
    if (isShown && isDue) timer = win.setTimeout(() => void work((running = new AbortController())), delay);
  };

  if (element.closest(".print")) {
    const printing: Promise<void> = work(running).then(() => void services.page.unfinished.delete(printing));
    services.page.unfinished.add(printing);
    return pause;
  }
  const stopListening = services.page.changes.listen((changed) => {
    if (changed.has(SETTINGS_KEY)) surveyor = surveyorFor(view, game);
    else if (!surveyor.forget(changed)) return;
    isDue = true;
    resume(TYPING_PAUSE_MS);
  });
  // A tab in the background keeps its blocks, with no size.
  const observer = new ResizeObserver(([entry]) => {
    if (isShown === Boolean(entry?.contentRect.width)) return;
    isShown = !isShown;
    resume(0);
  });
  observer.observe(element);
  resume(0);
  return () => {
    pause();
    stopListening();
    observer.disconnect();
  };
}

/** The adventure in the folder of the view's note. It is drawn again as each forecast is finished. */
export function useSurvey(game: Game, element: RefObject<HTMLElement | null>): Overview | undefined {
  const view = useView();
  const key = `${game.id} ${view.path}`;
  const [state, setState] = useState({ overview: remembered.get(key) });
  useLayoutEffect(() => {
    if (!element.current) return undefined;
    return keepSurveying(view, game, element.current, (overview) => {
      keepLatest(remembered, key, overview, MOST_REMEMBERED);
      setState({ overview });
    });
  }, [key]);
  return state.overview;
}
