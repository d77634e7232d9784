import { t } from "../base/messages.ts";

/** A model that was asked in vain. */
export interface Fallback {
  readonly model: string;
  readonly why: string;
}

export const describeFallback = ({ model, why }: Fallback): string => t("{0} gave no usable answer: {1}", model, why);
