import { type App, normalizePath, type Plugin, PluginSettingTab, type SettingDefinitionItem } from "obsidian";

export interface Settings {
  tableDice: boolean;
  logHeading: string;
  logPlacement: "section" | "under";
  /** With commas between them. */
  ignoredFolders: string;
}

export const DEFAULT_HEADING = "Roll log";

/** `data.json` may be missing, synced or edited by hand. */
export function validSettings(data: unknown): Settings {
  const { tableDice, logHeading, logPlacement, ignoredFolders } = (data ?? {}) as Record<string, unknown>;
  return {
    tableDice: tableDice === true,
    logHeading: typeof logHeading === "string" ? logHeading : DEFAULT_HEADING,
    logPlacement: logPlacement === "under" ? "under" : "section",
    ignoredFolders: typeof ignoredFolders === "string" ? ignoredFolders : "",
  };
}

/** A line is also taken whole, for a folder with a comma in its name. */
export const ignoredFolders = (settings: Settings): string[] =>
  settings.ignoredFolders
    .split("\n")
    .flatMap((line) => [line, ...line.split(",")])
    .map((folder) => normalizePath(folder.trim()))
    .filter((folder) => folder !== "/");

export class SettingsTab extends PluginSettingTab {
  constructor(
    app: App,
    plugin: Plugin,
    private onChange: () => void,
  ) {
    super(app, plugin);
  }

  override getSettingDefinitions(): SettingDefinitionItem[] {
    return [
      {
        name: "Table dice",
        desc: "Show a field for faces rolled by hand. They are used for the next roll, and marked in the log.",
        control: { type: "toggle", key: "tableDice" },
      },
      {
        name: "Log heading",
        desc: "The section that rolls are added to. It is created at the end of a note that has none.",
        control: { type: "text", key: "logHeading", placeholder: DEFAULT_HEADING },
      },
      {
        name: "Log placement",
        desc: "Inline rolls, and blocks embedded from other notes, always use the section.",
        control: {
          type: "dropdown",
          key: "logPlacement",
          options: { section: "In the log section", under: "Directly under the block" },
        },
      },
      {
        name: "Folders to ignore",
        desc: "For templates and backups, with commas between them. Names elsewhere never mean what is inside these.",
        control: { type: "text", key: "ignoredFolders", placeholder: "Templates, Archive/2026" },
      },
    ];
  }

  override async setControlValue(key: string, value: unknown): Promise<void> {
    await super.setControlValue(key, value);
    this.onChange();
  }
}
