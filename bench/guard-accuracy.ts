// Prints how the rewrite guard judges each file of labelled pairs, or those whose name holds an argument.
import { judgePairs, pairFiles } from "../test/guard/labelled-pairs.ts";

const filters = process.argv.slice(2);
for (const file of pairFiles().filter((file) => filters.length === 0 || filters.some((part) => file.includes(part)))) {
  const pairs = judgePairs(file);
  console.log(`\n${file}`);
  for (const lang of ["ko", "en", "ja", "all"]) {
    const share = (faithful: boolean) => {
      const side = pairs.filter((pair) => pair.faithful === faithful && (lang === "all" || pair.lang === lang));
      const right = side.filter((pair) => pair.isRight).length;
      return `${right}/${side.length} (${((100 * right) / (side.length || 1)).toFixed(1)}%)`.padEnd(18);
    };
    console.log(`  ${lang.padEnd(4)} unfaithful refused ${share(false)} faithful passed ${share(true)}`);
  }
  for (const { lang, faithful, kind, before, after, changes } of pairs.filter((pair) => !pair.isRight)) {
    console.log(`  wrongly ${faithful ? "refused" : "passed"} (${lang}, ${kind})`);
    console.log(`    - ${JSON.stringify(before)}\n    + ${JSON.stringify(after)}`);
    for (const { message } of changes) console.log(`      ${message}`);
  }
}
