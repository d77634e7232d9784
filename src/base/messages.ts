/** Every message that a user reads goes through `t`, with a literal first argument, so that it can be translated. */
export { t, config as useTranslations } from "@vscode/l10n";
