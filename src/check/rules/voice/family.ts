export const VOICE_RULES = [];
