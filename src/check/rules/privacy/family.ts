import { email } from "./email.ts";
import { homePath } from "./home-path.ts";
import { internalHost } from "./internal-host.ts";
import { cardNumber, phoneNumber, residentNumber } from "./numbers.ts";
import { obsidianComment } from "./obsidian-comment.ts";
import { photoLocation } from "./photo-location.ts";
import { privateTerm } from "./private-term.ts";
import { secret } from "./secret.ts";
import { ticket } from "./ticket.ts";

export const PRIVACY_RULES = [
  secret,
  residentNumber,
  cardNumber,
  phoneNumber,
  email,
  homePath,
  internalHost,
  ticket,
  privateTerm,
  obsidianComment,
  photoLocation,
];
