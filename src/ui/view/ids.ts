export const PLUGIN_ID = "odd-coffee";
export const SIDEBAR = "odd-coffee-sidebar";
export const PLAYER_VIEW = "odd-coffee-players";
