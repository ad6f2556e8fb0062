import type { Fight, Fighter } from "../../../play/fights/contract";
import type { Rorps } from "../types";

export type RorpsFight = Fight<Rorps>;
export type RorpsFighter = Fighter<Rorps>;
