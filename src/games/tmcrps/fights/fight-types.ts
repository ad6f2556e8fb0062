import type { Fight, Fighter } from "../../../play/fights/contract";
import type { Tmcrps } from "../types";

export type TmcrpsFight = Fight<Tmcrps>;
export type TmcrpsFighter = Fighter<Tmcrps>;
