// Each game's part of the table, by the game's name. The server writes games.js from its registry.

export const GAMES: Record<string, GameTable>;
