type Rewrites = readonly (readonly [pattern: RegExp, plain: string])[];

const SUBJECT = "(?:i|we|you|he|she|it|they|there|the|this|that|an?|any\\w{0,5}|some\\w{3,5}|your|our|my)";

const ENGLISH: Rewrites = [
  [
    /(?<=\w)'d(?= (?:(?:never|already|just|not) )?(?:better|been|had|done|gone|seen|made|known|\w{1,14}[^e ]ed)\b)/gi,
    " had",
  ],
  [/(?<=\bif \w{1,4})'d(?= (?:read|run|put|set|let|kept|left|built|written|taken|thought|found)\b)/gi, " had"],
  [/(?<=\w)'d\b/gi, " would"],
  [/(?<=\w)'ve\b/gi, " have"],
  [/(?<=\w)'re\b/gi, " are"],
  [/(?<=\bi)'m\b/gi, " am"],
  [/(?<=\w)'s(?= (?:got|been)\b)/gi, " has"],
  [/(?<=\b(?:it|that|there|here|what|who|he|she))'s\b|(?<=\w)'s(?= (?:going to|gonna|able to)\b)/gi, " is"],
  [/\b(would|could|should|must|might)a\b/gi, "$1 have"],
  [/\b(?:have|has) got\b(?! to| rid)/gi, "have"],
  [/\b(?:have|has) got(?: to|ta)\b|\bhafta\b/gi, "have to"],
  [/(?<!\w)'cause\b|\b(?:cuz|coz)\b/gi, "because"],
  [/'?\btil\b/g, "until"],
  [/(?<=^|\bI )[Dd]unno\b/g, "do not know"],
  [/\blemme\b/gi, "let me"],
  [/\bgimme\b/gi, "give me"],
  [/\bno big deal\b/gi, "not a serious problem"],
  [/\bnot a big deal\b/gi, "not a serious problem"],
  [/^(?:nope|nah)\b/gi, "No"],
  [/\b(?:blew|blown) up\b/gi, "failed"],
  [/\b(is|are|was|were)n't(?= possible)/gi, "$1 not"],
  [/\boutta\b/gi, "out of"],
  [/\by'all\b/gi, "you"],
  [/(?<!\w)'em\b/gi, "them"],
  [/\btho\b/gi, "though"],
  [/\bthru\b/gi, "through"],
  [/\bw\/o\b/gi, "without"],
  [/\bw\/ /gi, "with "],
  [new RegExp(`(?<=^|[,;] )should(?= ${SUBJECT}\\b[^?]{0,200}$)`, "gi"), "if"],
  [/(?<=\w )should(?= you (?:need|require|wish|have|want)\b[^?]{0,200}$)/gi, "if"],
  [
    new RegExp(`(?<=^|[,;] )(had|were) (${SUBJECT})\\b(?=[^?]{0,200} (?:[wc]ould|might)[^?]{0,200}$)`, "gi"),
    "if $2 $1",
  ],
];

const KOREAN: Rewrites = [
  [/(?<![가-힣])(?:매|각) ?(?=[가-힣]{2,6}마다)/g, ""],
  [/(?<![가-힣])(매[일주달월년번])마다/g, "$1"],
  [/(?<=[가-힣])(?:슴다|슴돠)(?![가-힣])/g, "습니다"],
  [/(?<=[었았했였됐있없])슴(?![가-힣])/g, "음"],
  [/(?<=[어아해에예네세돼])[용욤염](?=[.!?~]|$)/g, "요"],
  [/(?<=[가-힣])(?:시기를?|시길|(?<=주)(?:길|기를?)) 바(?:랍니다|란다|람|라요|래)/g, "세요"],
  [/(?<=[가-힣])십니까/g, "시나요"],
  [/(?<=과반수) 이상[이은]?/g, ""],
  [/(?<![가-힣])걍(?![가-힣])/g, "그냥"],
  [/(?<![가-힣])넘(?= [가-힣])/g, "너무"],
  [/(?<![가-힣])젤(?= )/g, "제일"],
  [/(?:가장|제일) (?=최[우고선적신초대소])/g, ""],
  [/땜에/g, "때문에"],
  [/(?<![가-힣])땐(?![가-힣])/g, "때는"],
];

const JAPANESE: Rewrites = [
  [/ご覧(?:いただけ|になれ)/g, "見ることができ"],
  [/ご覧(?:ください|いただき)/g, "見てください"],
  [/ご覧にな[りっる]/g, "見"],
  [/[ごお]([一-鿿]{1,4}[ぁ-ゖ]{0,2}?)(?:いただけ|になれ)(?=ま[すせ](?!ん?でしょう|ん?か)|る|な)/g, "$1でき"],
  [/(?<=[一-鿿ァ-ヺー])(?:させていただき|いたし|申し上げ)(?=ま|て)/g, "し"],
  [/でございま/g, "でありま"],
  [/(?<!とう)ございま/g, "ありま"],
  [/(?<=[てで])おりま/g, "いま"],
  [/(?<=[てで])まいりま/g, "いきま"],
  [/(?<=[てで])いらっしゃ[いる]/g, "い"],
  [/という(?:ふう|風)に(?=[思考感])/g, "と"],
  [/(?<=[かがさたばまらわきれゃ])ね[えぇー](?=[よなぞ。!]|$)/g, "ない"],
  [/(?<=[るう])に(?:あた|当た)(?:って|り)/g, "際に"],
  [/と存じ/g, "と思い"],
  [/必ず(?=必[要須])|(?:一番|最も)(?=最[適新善高大小])/g, ""],
  [/(?<=[てで])もら(?:っ(?=[たて])|い(?=ま))/g, "いただき"],
  [/(?<=[がは、も]|^)でか(?=い|く|かっ)/g, "大き"],
  [/なくちゃ(?=[ねな]?(?:[。!]|$))/g, "なければならない"],
  [/(?:めちゃ(?!くちゃ|めちゃ)|めちゃめちゃ|すげ[えー]|すっごく|超(?=[一-鿿]い))/g, "とても"],
  [/おっしゃ/g, "言"],
  [/ますでしょうか/g, "ますか"],
  [/(?<!めっ)(?<=[っしいえきけげせべめれ見出])ちゃ(?=っ[たて]|う|いま)/g, "てしま"],
  [/(?<=[かま])んな(?=い|かっ|く)/g, "らな"],
  [/っす(?=[よねかが。!]|けど|$)/g, "です"],
  [/じゃん(?=[。!]|$)/g, "だ"],
  [/後で(?=後悔)|(?:あらかじめ|事前に)(?=予[約定測想])/g, ""],
];

/** Ellipses, and marks that only add a tone of voice. */
const PUNCTUATION: Rewrites = [
  [/[【〔]/g, "("],
  [/[】〕]/g, ")"],
  [/[・·]{2,}|\.{4,}|。{3,}/g, "..."],
  [/(?<=[가-힣ぁ-ゖ])[~〜]+(?=[.!。]|$)/g, ""],
];

const REWRITES = [...ENGLISH, ...KOREAN, ...JAPANESE, ...PUNCTUATION];

/** Contractions, slang, honorifics and pleonasms in one plain form, so that no speech level differs from another. */
export const plainRegister = (text: string): string =>
  REWRITES.reduce((result, [pattern, plain]) => result.replace(pattern, plain), text);
