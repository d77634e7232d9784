import { secret } from "./secret.ts";

export const PRIVACY_RULES = [secret];
