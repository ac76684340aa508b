export const USER_ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 } as const;
export const DOCUMENT_OWNERSHIP_LEVELS = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 } as const;
export type OwnershipLevel = keyof typeof DOCUMENT_OWNERSHIP_LEVELS;

/** The least role that holds each permission in a new world. */
export const PERMISSION_ROLES: Record<string, number> = {
  ACTOR_CREATE: USER_ROLES.ASSISTANT,
  FILES_BROWSE: USER_ROLES.TRUSTED,
  FILES_UPLOAD: USER_ROLES.ASSISTANT,
  ITEM_CREATE: USER_ROLES.ASSISTANT,
  JOURNAL_CREATE: USER_ROLES.TRUSTED,
  MACRO_SCRIPT: USER_ROLES.PLAYER,
  MESSAGE_WHISPER: USER_ROLES.PLAYER,
  SETTINGS_MODIFY: USER_ROLES.ASSISTANT,
  TOKEN_CONFIGURE: USER_ROLES.TRUSTED,
  TOKEN_CREATE: USER_ROLES.ASSISTANT,
  TOKEN_DELETE: USER_ROLES.ASSISTANT,
};

export const CONST = {
  USER_ROLES,
  DOCUMENT_OWNERSHIP_LEVELS,
  BASE_DOCUMENT_TYPE: "base",
  DEFAULT_TOKEN: "icons/svg/mystery-man.svg",
  SORT_INTEGER_DENSITY: 100_000,
  ACTIVE_EFFECT_MODES: { CUSTOM: 0, MULTIPLY: 1, ADD: 2, DOWNGRADE: 3, UPGRADE: 4, OVERRIDE: 5 },
  /** Each type's default priority. */
  ACTIVE_EFFECT_CHANGE_TYPES: {
    custom: 0,
    multiply: 10,
    add: 20,
    subtract: 20,
    downgrade: 30,
    upgrade: 40,
    override: 50,
  },
  ACTIVE_EFFECT_SHOW_ICON: { NEVER: 0, CONDITIONAL: 1, ALWAYS: 2 },
  CHAT_MESSAGE_STYLES: { OTHER: 0, OOC: 1, IC: 2, EMOTE: 3 },
  GRID_TYPES: { GRIDLESS: 0, SQUARE: 1, HEXODDR: 2, HEXEVENR: 3, HEXODDQ: 4, HEXEVENQ: 5 },
  GRID_DIAGONALS: { EQUIDISTANT: 0, EXACT: 1, APPROXIMATE: 2, RECTILINEAR: 3 },
  GRID_SNAPPING_MODES: { CENTER: 1, EDGE_MIDPOINT: 2, TOP_LEFT_VERTEX: 16, VERTEX: 240 },
  JOURNAL_ENTRY_PAGE_FORMATS: { HTML: 1, MARKDOWN: 2 },
  KEYBINDING_PRECEDENCE: { PRIORITY: 0, NORMAL: 1, DEFERRED: 2 },
  MACRO_TYPES: { SCRIPT: "script", CHAT: "chat" },
  TEXT_ANCHOR_POINTS: { CENTER: 0, BOTTOM: 1, TOP: 2, LEFT: 3, RIGHT: 4 },
  TOKEN_DISPLAY_MODES: { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 },
  TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
  WALL_DOOR_TYPES: { NONE: 0, DOOR: 1, SECRET: 2 },
  WALL_DOOR_STATES: { CLOSED: 0, OPEN: 1, LOCKED: 2 },
} as const;

/** The seats of the table, by their `?user=` name. */
export const SEATS = {
  gm: { _id: "userGm0000000001", name: "Mestre", role: USER_ROLES.GAMEMASTER, color: "#e0a030" },
  gm2: { _id: "userGm0000000002", name: "Mestre 2", role: USER_ROLES.GAMEMASTER, color: "#d0608a" },
  player1: { _id: "userPlayer000001", name: "Jogador 1", role: USER_ROLES.PLAYER, color: "#40a8e0" },
  player2: { _id: "userPlayer000002", name: "Jogador 2", role: USER_ROLES.PLAYER, color: "#58c070" },
} as const;
export type Seat = keyof typeof SEATS;
export const isSeat = (name: unknown): name is Seat => typeof name === "string" && Object.hasOwn(SEATS, name);

/** Everything is served below this, as on a Foundry server with a route prefix. */
export const ROUTE_PREFIX = "/mesa/";

export const DEFAULT_LEVEL_ID = "defaultLevel0000";
