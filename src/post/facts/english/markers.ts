import { markerFinder, type MarkerTable, type Phrase } from "../markers.ts";

const named = (kind: string, names: string) =>
  names.split(" ").map((name) => [`${kind}:${name.slice(0, 3)}`, name] as const);
const BEFORE_AMOUNT = String.raw`(?= [$€£]?\d| (?:an?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w{3,5}teen|\w{3,5}ty|half)\b)`;
const BE = "(?:am|is|are|be|been|was|were)";

const TABLE: MarkerTable = [
  ["bound:almost?", "pretty much(?! (?:all|every\\w{0,5}|always|never|no\\w{0,5})\\b)"],
  ["bound:almost", "pretty much"],
  ["word:place/put?", "drop(?:s|ped)?(?= (?:it|them|(?:the|an?|your|this) \\w{2,12}) in(?:to)? )"],
  [
    "",
    "(?:in|by) contrast(?: to)?|conversely|even so|all the same(?=,)|on top of (?:that|this)|in turn|likewise|similarly(?=,)|in the meantime|in (?:doing so|the process(?=,))|doing so|(?<=, )(?:everyone|everybody|guys|all)(?=[.!]|$)",
  ],
  ["cause:because?<", "because of (?:this|that)(?=,)|accordingly|thereby|(?:that|this) way(?=,)"],
  ["word:while/time?", "(?<=(?:take|takes|took|for|after) )(?:a while|some time)"],
  [
    "hedge:likely>",
    "(?<!\\b(?:i|we|you|to|a|the) )(?:looks?|looked|sounds?|sounded|appears?)(?= (?:\\w{2,12}(?:less|ful|ble|ous|ive|ect|ent|ant|ic)|broken|clean|wrong|healthy|normal|solid)\\b)",
  ],
  [
    "date:this",
    "this(?= (?:january|february|april|june|july|august|september|october|november|december|(?:mon|tues|wednes|thurs|fri|satur|sun)day|week|month|year|quarter)\\b| (?:may|march)[.,])",
  ],
  ["word:or", "^(?:alternatively|or else)(?=,)"],
  ["plan:will?>", "(?<=(?:possible|likely|chance) that (?:\\w{1,15} ){1,3})will"],
  [
    "hedge:likely>",
    "(?:as|so) far as (?:i|we)(?: can| could| am| are)? (?:know|tell|see|remember|recall|aware|understand)|(?:from|for) (?:what|all) (?:i|we)(?: can| could| have)? (?:tell|see|seen|know|gather|remember|recall|understand)|to (?:the best of )?(?:my|our) knowledge|if (?:i|we) (?:recall|remember|understand)(?: correctly| right(?:ly)?)?(?=,)|(?:as|the way) (?:i|we) (?:understand|see|read|recall|remember)(?: it|(?=,))|as far as (?:i am|we are) concerned|(?:look|sound|feel)(?:s|ed)? (?:as though|as if|like)|felt (?:like|as if|as though)|(?<!\\b(?:i|we|you|to) )(?:feels?|felt|looks|looked|sounds|sounded)(?= (?:a (?:bit|lot|little) |much |pretty )?(?:\\w{2,12}(?<!ov|aft|und)er|more|less|fine|good|safe|right|correct|stable|fast|slow|ok|okay)\\b)|(?:i|we) (?:have|get|got|had) (?:a|the) (?:feeling|impression|sense|hunch)|if you ask me|if memory serves|(?:if i am not|unless i am) mistaken|afai[kc]t?|iirc|imh?o|in (?:my|our) (?:experience|estimation)|in (?:theory|principle)|theoretically|at first (?:glance|sight)|on the face of it|on paper|chances are|in all likelihood|(?:my|our) (?:best )?(?:guess|hunch|impression|understanding|sense) is|(?:i|we) would (?:guess|say|think|imagine|bet|argue)|(?:i|we) (?:imagine|presume)|(?:it )?would (?:seem|appear)|(?:i am|we are) (?:pretty|fairly) (?:sure|certain|confident)",
  ],
  [
    "attribution:said>",
    "(?:rumou?r|word) has it|word is|(?<!\\b(?:please|to|you|can) )tells? (?:me|us)(?= [a-z]{2,12} (?:is|are|was|has)\\b| that)|by all accounts|purportedly|ostensibly|(?:i|we) (?:hear|gather)|(?:is|are|was|were) (?:believed|thought|reported|rumou?red)(?= to| that)",
  ],
  ["quantifier:usually", "for the most part|by and large|as a rule|more often than not"],
  ["quantifier:many/some", "a (?:whole )?bunch of"],
  [
    "",
    "^(?:yeah|yep|yup|yes|hey|alright|all right)(?=,)|fyi|btw|tbh|for your information|heads[ -]up(?=[:,])|please be (?:advised|aware)(?: that)?|kindly|feel free to|(?:do not|don't) hesitate to",
  ],
  ["date:now?", "for now|for the (?:time being|moment)"],
  [
    "cause:because>",
    "(?:due|owing) to(?: the fact that)?|because|thanks to|on account of|as a result of|for the (?:simple )?reason that|(?:in light|in view) of the fact that|on the grounds that|caused by|(?:result|stem)(?:s|ed|med|ing)? from",
  ],
  [
    "",
    "(?:what|all) i(?:'m| am)? (?:want(?:ed)? to say|mean|(?:am )?trying to say) is(?: that)?|i (?:have to|must|would) (?:say|admit)(?: that)?|the (?:thing|point|truth) is(?: that)?|the following|as follows|(?:as )?it turn(?:s|ed) out(?: that)?|(?:keep|bear) in mind(?: that)?|with that (?:being )?said|that (?:being )?said|having said that|last but not least|at the same time(?=,)",
  ],
  ["word:login", "(?:log|sign)(?:s|ged|ed|ging|ing)? ?(?:in|on)(?:to)?"],
  ["word:logout", "(?:log|sign)(?:s|ged|ed|ging|ing)? ?(?:out|off)"],
  ["word:since?", "(?:ever )?since then"],
  ["condition:despite>", "even (?:if|when)"],
  [
    "condition:if>",
    "if|in the event (?:that|of)|in (?:the )?case(?: that| of| where)?|(?:as|so) long as|provided that|assuming|^(?:suppose|imagine|(?:let's )?say)(?= (?:that|you|we|i|an?|the|there)\\b)",
  ],
  [
    "",
    "(?:despite|in spite of|regardless of) the fact that|in spite of|the fact (?:of the matter )?(?:is )?that|in order (?:to(?: be able to)?|for|that)|(?<=you )guys|so as to|so that|for the purposes? of|as well(?: as)?|not only|whether or not|or not|no matter|as a matter of fact|in (?:actual )?fact|in addition(?: to)?|in terms of|(?:as |when )?compared (?:to|with)|in comparison (?:to|with)|with (?:regards?|respect|reference) to|in (?:regards?|relation) to|when it comes to|as far as|(?:is|are) concerned|at the end of the day|all in all|after all|at all|needless to say|it goes without saying(?: that)?|(?:not )?(?:gonna|going to) (?:lie|be honest)|truth be told|believe it or not|long story short|to be (?:perfectly |completely |quite )?(?:honest|fair|frank)|(?<=, |^)you know(?=[,.])|i mean(?=,)|(?:it (?:is|should be)|it's) (?:important to note|worth (?:noting|mentioning)|noted)(?: that)?|(?:please )?note that|for (?:example|instance)|such as|e\\.g|i\\.e|in other words|on the other hand|by means of|by the way|(?:never|none) the less|in the process of|(?:go|goes|went|going|gone) ahead and|(?:end|ends|ended) up|a total of|in total|for all intents and purposes|the reason (?:why|is)|each other|one another|a number of(?= \\d)|in (?:size|colou?r|length|nature|duration|number)|period of time|o'clock|on an?(?= \\w{1,12} basis)|as of (?:this|the time of) (?:post|writing)|as you (?:can see|know)|let's|let us|what's more|and so on|and so forth|etc",
  ],
  ["negation:not> modality:can>", "can ?not|can'?t|(?:unable|not able|(?:is|are)n'?t able) to|impossible|not possible"],
  ["negation:not> modality:could>", "could ?not|couldn'?t|(?:was|were)(?: unable|n'?t able| not able) to"],
  ["negation:not> plan:will>", "won'?t"],
  ["negation:not> modality:should>", "shouldn'?t"],
  ["negation:not> modality:must>", "mustn'?t"],
  ["negation:not> modality:need>", "needn'?t|unnecessary"],
  ["negation:not> modality:would->", "wouldn'?t"],
  ["negation:not> condition:if>", "unless"],
  ["negation:not> quantifier:ever>", "never"],
  ["bound:most", "at (?:the )?most|(?:no|not) more than|a maximum of|or (?:less|fewer)|up to" + BEFORE_AMOUNT],
  ["bound:least", "at (?:the very )?least|(?:no|not) (?:less|fewer) than|a minimum of|or more"],
  ["negation:not> sequence:still->", "no longer"],
  [
    "negation:not>",
    "(?:do|does|did|is|are|was|were|has|have|had|ai)(?:n'?t|'nt)|not|no one|no|none|nobody|nothing|nowhere|neither|without|non(?=-)",
  ],
  ["bound:over", "(?:more than|over|above|in excess of|upwards of)" + BEFORE_AMOUNT],
  ["bound:under", "(?:less than|fewer than|under|below)" + BEFORE_AMOUNT],
  ["bound:about", "approximately|approx|roughly|or so|more or less|(?:about|around|circa)" + BEFORE_AMOUNT],
  ["bound:almost", "almost|nearly|close to" + BEFORE_AMOUNT],
  ["bound:exactly-", "exactly|precisely"],
  ["bound:within", "within" + BEFORE_AMOUNT],
  ["bound:until", "until|till"],
  ["date:may", String.raw`(?<=\b(?:in|of|since|until|last|next|early|late) )may(?! [a-z])|may(?= \d)`],
  [
    "hedge:possible>",
    `may(?:be)?|might|perhaps|possibly|potentially|conceivably|(?:it is|it's) possible that|there(?: is|'s) a (?:chance|possibility)`,
  ],
  [
    "hedge:likely>",
    "probably|(?:most )?likely|presumably|arguably|seem(?:s|ed|ingly)?|appear(?:s|ed)?(?= to| that)|(?:looks?|looked|feels?) (?:like|as if)|(?<=\\b(?:i|we)(?: personally| really| just| actually| still| also| kind of| do| not| don't| honestly){0,3} )(?:think|thought|believed?|guess|suspect|suppose|feel(?= that)|reckon|assume)|(?:am|are|was|were) (?:of the opinion|under the impression)|it(?: is|'s) (?:my|our) (?:belief|opinion|view|feeling)|in my (?:own |personal |honest |humble )?(?:opinion|view)|as far as i (?:know|can tell)|suggests?(?= that)",
  ],
  [
    "attribution:said>",
    "according to|reportedly|allegedly|supposedly|apparently|sa(?:ys?|id)|claim(?:s|ed)?|stat(?:es|ed)(?= that)|heard|told|rumou?red",
  ],
  [
    "booster:sure>",
    "definitely|certainly|undoubtedly|surely|without (?:a )?doubt|no doubt|for (?:sure|certain)|guaranteed?s?",
  ],
  ["booster:plain->", "obviously|clearly|of course|indeed"],
  ["degree:slight>", "slight(?:ly)?|somewhat|marginally|a (?:little(?: bit)?|bit|tad)"],
  [
    "degree:slight->",
    "(?<!\\b(?:a|the|this|that|what|any|some|same) )(?:kind|sort) of|kinda|sorta|fairly|rather(?! than)",
  ],
  [
    "degree:much>",
    "significant(?:ly)?|substantial(?:ly)?|considerabl[ey]|dramatic(?:ally)?|drastic(?:ally)?|greatly|vastly|sharply|(?:much|far|a lot|way)(?= more| less| worse| \\w{2,12}er\\b)",
  ],
  ["degree:very->", "very|really|extremely|incredibly|super|highly|truly|quite|pretty(?= \\w)"],
  ["degree:fully->", "completely|totally|entirely|absolutely|fully|utterly"],
  ["degree:partly>", "partly|partially|in part"],
  [
    "quantifier:always",
    "always|(?:every|each) (?:single )?time|all (?:of )?the time|at all times|constantly|invariably",
  ],
  [
    "quantifier:usually",
    "usually|typically|generally|normally|in general|most of the time|in (?:most|the (?:vast )?majority of) cases|tends? to|mostly|mainly|largely|primarily",
  ],
  ["quantifier:often", "often|oftentimes|frequently|regularly|on a regular basis"],
  [
    "quantifier:sometimes",
    "sometimes|occasionally|at times|from time to time|(?:every )?(?:now and then|once in a while)|in some cases",
  ],
  ["quantifier:rarely", "rarely|seldom|hardly(?: ever)?|barely|scarcely"],
  ["quantifier:all word:day", "daily|everyday"],
  ["quantifier:all word:week", "weekly"],
  ["quantifier:all word:month", "monthly"],
  ["quantifier:all word:year", "yearly|annually"],
  [
    "sequence:first?>",
    "(?<=^|[;:,] )(?:first (?:of all|and foremost|off)|first(?:ly)?|to (?:begin|start) with)(?=,| (?:i|we|you)\\b)",
  ],
  ["sequence:after?<", "(?<=^|[;:,] |and )(?:second(?:ly)?|third(?:ly)?|next)(?=,| (?:i|we|you)\\b)"],
  ["sequence:after/last?<", "(?<=^|[;:,] |and )(?:lastly|finally)(?=,| (?:i|we|you)\\b)"],
  ["sequence:still?>", "remain(?:s|ed)?(?= an? | the )"],
  ["", "all over(?: the place)?|all along|all right"],
  [
    "word:≈understand",
    "(?:wrap(?:s|ped|ping)?|g[eo]t(?:ting)?) \\w{2,5} heads? around|ma(?:kes?|de|king) sense of|g[eo]t(?:ting)? the hang of",
  ],
  ["word:≈use?", "(?:ma(?:kes?|de|king) use|t(?:akes?|ook|aking) advantage) of"],
  ["word:≈handle", "t(?:akes?|ook|aken|aking) care of"],
  ["word:participate", "t(?:akes?|ook|aken|aking) part"],
  ["word:track/monitor/watch", "ke(?:eps?|pt|eping) (?:track of|an eye on|tabs on)"],
  ["word:contact", "(?:g[eo]t(?:s|ting)? in touch|reach(?:es|ed|ing)? out)"],
  ["word:devise/create/invent/find", "c[ao]m(?:es?|ing) up with"],
  ["word:≈try", "g[ia]v(?:es?|en|ing)(?= \\w{2,12} a (?:try|shot|go)\\b)"],
  ["word:suddenly", "all of a sudden|out of (?:the blue|nowhere)"],
  ["word:immediately", "right away|straight away|on the spot"],
  ["word:gradually", "little by little|bit by bit|step by step|over time"],
  ["word:internally", "under the hood|behind the scenes"],
  ["word:manually", "by hand"],
  ["word:eventually?", "in the (?:end|long run)|sooner or later|at last"],
  ["quantifier:all", "each and every|all|every(?: single)?(?: one)?|each|every(?:one|body|thing|where)"],
  ["quantifier:all-", "whole|entire"],
  ["quantifier:all?", "per|any"],
  ["quantifier:most", "(?:the|a) (?:vast |large )?majority of|(?<!the )most(?= \\w)(?! (?:is|was|about)\\b)"],
  [
    "quantifier:many",
    "many|numerous|a lot(?: of)?|lots of|plenty of|(?:a ton|tons|loads|heaps|a (?:multitude|plethora|myriad|wealth|host)) of|a (?:large|great|huge) (?:number|amount|deal) of|much",
  ],
  ["quantifier:some", "some|several|multiple|a (?:few|handful of|small number of|number of)|a couple(?: of)?"],
  ["quantifier:few", "few"],
  ["quantifier:both-", "both(?= [^.]{1,40} and )"],
  ["quantifier:both", "both"],
  ["quantifier:only>", "only|solely|exclusively|merely"],
  ["quantifier:only?>", "just"],
  ["quantifier:ever?", "ever"],
  [
    "word:aside-",
    "^(?:un)?(?:fortunately|luckily|sadly|thankfully|surprisingly|admittedly|amazingly|oddly|funnily|notably)(?: enough)?(?=,)",
  ],
  [
    "word:except",
    "(?<=\\b(?:all|everything|everyone|nothing) )but|except(?: for)?|(?:apart|aside) from|other than|with the exception of",
  ],
  ["word:since?", "(?:starting|beginning) (?:from|with|in)(?= v?\\d| version)|as of"],
  ["word:thanks", "thank(?:s| you)(?: (?:very|so) much| a lot)?"],
  ["word:half", "half"],
  ["word:≈simultaneously", "at once|at the same time"],
  [
    "number:1 unit:x/time",
    "once(?! again| more)(?! (?:i|we|you|it|they|he|she|the|that|this|your|all|every\\w{0,5}|\\w{2,12}ed|done)\\b)",
  ],
  ["number:2 unit:x/time", "twice"],
  ["number:2", "(?<=\\b(?:the|a|my|our|your) )second"],
  ...["third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"].map(
    (word, index) => [`number:${index + 3}`, word] as const,
  ),
  ["modality:can?>", "can(?= (?:clearly |easily |also )?(?:see|tell|find|notice|be (?:seen|found))\\b)"],
  [
    "word:need-",
    "(?<=\\b(?:time|effort|work|steps?|memory|space|code|data|tools?) )(?:needed|required|necessary)(?= to| for)",
  ],
  ["modality:need>", "(?<=(?:not|n'?t|never|no|no longer) )(?:(?:have|need|required) to|necessary)"],
  [
    "modality:must/need>",
    "(?:have|has|had|having|got) to|gotta|(?:is|are) required to|need(?:s|ed)? to|(?:it is|it's) (?:necessary|essential)",
  ],
  ["modality:must>", "must|mandatory"],
  ["modality:should>", "should|ought to|had better"],
  ["modality:could>", "could|(?:was|were) able to|had the ability to"],
  ["modality:could->", "managed to"],
  [
    "modality:can>",
    "can|able to|(?:has|have) the (?:ability|capability|capacity|option) (?:to|of)|capable of|possible(?= to| for)",
  ],
  ["modality:can?>", "allows?(?= you| us)|lets(?= you| us)|enables?(?= you| us)"],
  ["plan:want>", "(?:would|(?<=\\w')d) like to|want(?:s|ed)? to|wanna|wish(?:es)? to"],
  ["modality:would->", "would"],
  [
    "plan:will/intend>",
    `(?<=${BE} |'m |'re |'s |not |n't |(?:just|definitely|probably|likely|really|also|still|never|always|only) )going to(?! the| a | my)|gonna|about to`,
  ],
  ["plan:will>", "will|shall|(?<=\\w')ll"],
  ["plan:intend>", "(?:plan(?:s|ned|ning)?|intend(?:s|ed|ing)?|aim(?:s|ed|ing)?) (?:to|on)"],
  ["plan:try>", "(?:tr(?:y|ies|ied|ying)|(?:ma[dk]es? an )?attempt(?:s|ed|ing)?) (?:to|and)"],
  [
    "condition:if?>",
    "when(?:ever)?|once(?= (?:i|we|you|it|they|he|she|the|that|this|your|all|every\\w{0,5}|\\w{2,12}ed|done)\\b)",
  ],
  ["cause:because?>", "since(?! \\d)|as(?= (?:i|we|it|they|he|she|you|the)\\b)|given that"],
  [
    "cause:because?<",
    "so|therefore|thus|hence|consequently|as a result|(?:which|that|this)(?: is|'s) why|for (?:this|that) reason",
  ],
  ["sequence:before>", "(?:first )?before(?:hand)?|prior to|ahead of|in advance(?: of)?"],
  ["sequence:after?<", "after (?:that|this(?=,)|which)(?: is done)?"],
  ["sequence:after>", "after|subsequent to|following(?= the)"],
  ["sequence:after?<", "then|afterwards?|subsequently"],
  ["", "still(?=,)|(?<=, )yet"],
  ["sequence:still->", "still|yet|anymore"],
  ["sequence:already->", "already"],
  ["sequence:again->", "(?:once )?again|once more|one more time|another(?= attempt| try| time)"],
  ["sequence:instead>", "instead of|rather than|in place of|as opposed to"],
  [
    "date:now?",
    "(?:right )?now|currently|presently|nowadays|at (?:this|the present) (?:point|moment|time)(?: in time)?|at (?:present|the moment)",
  ],
  ["date:soon", "soon|shortly|in the (?:very )?near future"],
  ...named("date", "monday tuesday wednesday thursday friday saturday sunday").map(
    ([key, name]) => [key, `${name}s?`] as const,
  ),
  ...named(
    "date",
    "january february march april june july august september october november december yesterday today tomorrow tonight",
  ),
  ["person:first?", "i|me|my|mine|myself"],
  ["person:we?", "we|us|our|ours|ourselves"],
  ["person:you?", "you|your|yours|yourself"],
  ["person:he?", "he|him|his"],
  ["person:she?", "she|her|hers"],
  ["person:they?", "they|them"],
  ["word:≈decide", "(?:c[ao]mes?|coming) to (?:a|the) decision"],
  ["word:≈consider", "(?:t(?:akes?|ook|aken|aking)) into (?:account|consideration)"],
  ["word:≈investigate", "look(?:s|ed|ing)? into"],
  ["word:≈find", "(?:f(?:inds?|ound|inding)|figur(?:es?|ed|ing)|work(?:s|ed|ing)?) out|c[ao]mes? across"],
  ["word:≈remove", "g[eo]t(?:s|ting)? rid of"],
  ["word:≈ensure", "(?:ma(?:kes?|de|king)|be) (?:sure|certain)(?= to| that)|ma(?:kes?|de|king) (?:sure|certain)"],
  ["word:≈configure/≈install/setup", "set(?:s|ting)? up"],
  ["word:≈do?", "carr(?:y|ies|ied|ying) out|t(?:akes?|ook|aken) place"],
  ["word:≈near", "in (?:close )?proximity to|in the vicinity of|close to"],
  ["direction:≈rise", "(?:go|goes|went|gone|going) up"],
  ["direction:≈fall", "(?:go|goes|went|gone|going) down"],
  ["direction:≈enable", "(?:turn|switch)(?:s|es|ed|ing)?(?: it| them| this)? on"],
  ["direction:≈disable", "(?:turn|switch)(?:s|es|ed|ing)?(?: it| them| this)? off"],
  ["direction:more?", "more(?= \\w{2,12}er\\b)(?! \\w{0,12}(?:ther|ower|user|ber)\\b)"],
];

const find = markerFinder(TABLE, (pattern) => String.raw`\b(?:${pattern})(?![a-zà-ž])`);

/** The table ignores letter case, which is what tells the month from the verb. */
export function findEnglishMarkers(text: string): Phrase[] {
  return find(text).map((phrase) => {
    const { start, end } = phrase;
    const isMonth =
      text.slice(start, end) === "May" &&
      /(?:\b[a-z]{2,9}|\d|^[A-Z][a-z]{1,4})[ -]$/.test(text.slice(Math.max(0, start - 12), start));
    return isMonth
      ? { start, end, terms: [{ start, end, kind: "date", keys: ["date:may"], weight: "firm", lean: 1 }] }
      : phrase;
  });
}
