import { speechLevel } from "./speech-level.ts";

export const VOICE_RULES = [speechLevel];
