import { markerFinder, type MarkerTable } from "../markers.ts";
import { closedBy } from "./hangul.ts";

const AFTER_L = `(?<=${closedBy("ㄹ")})`;
const AFTER_MODIFIER = `(?<=${closedBy("ㄴ")}|${closedBy("ㄹ")})`;
const START = "(?<![가-힣])";
const END = "(?![가-힣])";
const DO = "[하한할함합해했]";
const BECOME = "[되된될됨됩돼됐]";
const AFTER_AMOUNT = String.raw`(?<=(?:\d|절반|[한두세네섯곱덟홉열십백천만] )[^ ]{0,5} ?)`;
/** Whole words, with or without one particle. */
const word = (words: string) =>
  `${START}(?:${words})(?=(?:[은는이가을를의도에만로]|으로|에는|에도|에서|부터|까지|보다)?${END}|[이입였예])`;
const adverb = (words: string) => `${START}(?:${words})${END}`;

const TABLE: MarkerTable = [
  [
    "hedge:likely>",
    `${START}(?:(?:개인적인|제|내) (?:생각|의견|느낌|추측)(?:이지만|입니다만|인데|이긴 하지만)|(?:확인|테스트|조사|경험)(?:해 ?본|한) (?:바로는|한에서는)|[제내]가 (?:본|써 ?본|겪은) 바로는)`,
  ],
  [
    "hedge:likely<",
    `${AFTER_MODIFIER} (?:느낌|인상)(?:(?=[이입임]|[.!]?$)(?:이 [들듭든])?|을 받)|(?<=[게로]) 느껴[지진집져졌]|(?<![야알르])겠(?=[지죠]|네|구나|군)|(?<![가-힣]야 ?)${AFTER_L}걸(?=요?[.!]?$)|(?<=[나가]) (?:봄|싶)`,
  ],
  [
    "attribution:said<",
    `(?<=[다라])는 (?:말|얘기|이야기|소문|후문)(?:[이가] (?:있|[들돌])|[을를] 들)|(?<=[다라])(?:함|카더라)`,
  ],
  [
    "",
    `${AFTER_MODIFIER} ?데다가?${END}|${adverb("그랬더니|그러자|그러면서|거기다가?|그뿐만? 아니라|뿐만 아니라|이와 (?:함께|동시에)|그런데도|그러다가?|이로써|이를 (?:통해|위해)서?")}`,
  ],
  ["", "그럼에도 ?불구하고|(?<=데도) 불구하고"],
  ["modality:must/may-<", "(?<=시간[을이] (?:많이 )?)필요로?"],
  [
    "hedge:likely>",
    `${START}(?:(?:[제내]가 )?(?:알기|기억하기|보기)(?:로는|론|에는|엔)|[제내]가 아는 (?:한|바로는)|[제내] (?:기억|경험|느낌|판단|추측)(?:으로는|에는|엔|상)|기억이 맞다면|(?:경험|체감|느낌|이론)상(?:으로)?는?|이론적으로는?|(?:짐작|추측)[컨건]대|모르긴 몰라도|언뜻 보기에는?)${END}`,
  ],
  ["hedge:likely<", "(?:것으로|걸로) (?:알고 있|기억)|것으로 (?:여겨|짐작|추측|사료|전망)"],
  ["attribution:said>", adverb("듣기로는|듣자 ?하니|들리는 (?:말|바)로는|소문(?:에는|으로는)|알려진 바로는")],
  [
    "",
    `에 ?비(?:해(?: ?서)?|하면|하여)|[와과] 비교(?:해서?|하면|하여|했을 때)|(?<=야)만(?![가-힣])|^추가적으로|뿐만? ?아니라|에도 불구하고|에 ?(?:대|관)(?:해서?|하여|한)|에 있어서?|[을를] ?(?:통|위)(?:해서?|하여|한)|${adverb("위해서?|위하여|예를 들[어면자]+|다시 말해서?|말하자면|(?:결론적으로|결론부터|간단히|쉽게|한마디로) 말(?:하자?면|해서?|씀드리[자]?면)|요약하자?면|정리하자면|왜냐하?면은|다시 말하면|그러다 보[니면]|어찌 보면|따지고 보면|생각해 보[면니]|솔직히 말[하해][면서자]*|다름이? 아니라|그럼에도|어쨌든(?: 간에)?|왜냐면")}|다고 (?:할|볼) 수 (?=있)|라고 (?:할|볼) 수 (?=있)`,
  ],
  ["condition:if?<", "(?:것을 ?통해서?|으로써)"],
  ["", "다고 (?:말)?할 수가? ?(?=있)"],
  [
    "modality:can?<",
    `(?<=${START}(?:알|볼|보실|아실|느낄|엿볼|찾아볼|(?:확인|이해|파악|짐작|발견)(?:할|하실|해 ?볼))) ?수가? ?있`,
  ],
  ["condition:if?<", `려면${END}`],
  ["sequence:still-", `${START}더 ?이상은?${END}|${adverb("더는")}`],
  ["word:또는", `${adverb("아니면|또는|혹은")}|(?<=[^ \\d]{2})이나(?= )|(?<=[가-힣])거나`],
  ["", "(?:다음|아래)[과와] 같|^다음을(?= )|(?<=든|든지) 간에|(?<=영향을 )(?:미[치친칩쳐쳤]|끼[치친칩쳐쳤])"],
  ["modality:must<", `수 ?밖에 ?없|지 ?않으면 ?안 ?${BECOME}|(?<=[가-힣])야만? ?(?:${DO}|${BECOME})|야(?=겠)`],
  ["modality:must<", `${AFTER_L} ?필요[가는]?(?= ?있)`],
  ["modality:may<", `${AFTER_L} ?필요[가는도]?(?= ?없)`],
  ["modality:should<", `(?:는 ?(?:게|것이|편이)|시는 게) ?(?=좋|낫|나아|나을)`],
  ["modality:may<", `(?<=[아어해여워와가봐써돼려셔])도 ?(?:${BECOME}|괜찮)`],
  ["hedge:possible<", `${AFTER_L} ?수도 ?있|지도 ?(?:모[르른릅를]|몰[라랐])|가능성[이도은] ?있`],
  ["hedge:possible>", adverb("어쩌면|혹시")],
  [
    "hedge:likely>",
    adverb(
      "아마도?|아무래도|(?:제|내|저의|나의|개인적인) 생각(?:에는|엔|에|으로는)|[제내]가 (?:생각하|보)기(?:에는|엔|에)|[제내]가 (?:생각했을|봤을|볼) 때는?",
    ),
  ],
  [
    "hedge:likely<",
    `${AFTER_MODIFIER} ?(?:것|거|꺼) ?같|${AFTER_MODIFIER} ?듯(?: ?(?:${DO}|싶))?|(?:으?로|처럼|(?<=[아어해여워져라])) 보(?:[인입]|여요|이[고며지는])|(?:것으로|걸로|것처럼) ?(?:보[이인입여였]|생각|예상|추정|판단)|(?<=[다라])고 ?(?:생각|[봅본봐])|(?<=[다라])는 ?생각이 ?[들듭든]|(?:지 ?않을까|아닐까)(?: ?(?:싶|${DO}|생각))?|까 ?싶|(?<=[나가]) (?:봐|봅(?!시)|보다)|${AFTER_MODIFIER} ?모양(?=[이입])`,
  ],
  [
    "attribution:said<",
    `에 ?(?:따르면|의하면)|(?<=[다라])고 ?(?:(?!하는|하면|해도|해서|할 )${DO}|들었|전[해했한합]|알려|말[하한함합해했]|밝[혔히힌]|주장)|(?<=[다라])(?:더라|던데|네요)|(?<=${closedBy("ㅆ")}|${closedBy("ㄴ")}|없|좋|많)대(?=요?[.!]|요?$)|(?<=이)래(?=요)|것으로 ?(?:알려|전해)`,
  ],
  ["attribution:said?<", "(?<!바)[답랍](?=니다)"],
  ["negation:not< modality:can<", `${AFTER_L} ?수[가는도]? ?없|불가능|불가(?=[하합해했]|${END})|(?<=지[는도를]? ?)못`],
  ["negation:not> modality:can>", `(?<!잘)못(?![지을이])`],
  ["modality:can<", `${AFTER_L} ?수[가는]? ?있|가능(?!성)`],
  ["negation:not< modality:may/must<", "불필요"],
  ["modality:must/may<", "필요(?:성(?=[이은도] ?[있없])|(?!성))"],
  ["date:soon", adverb("머지않아|조만간|곧|얼마 (?:지나지 않아|안 [가되돼][서어]?)")],
  ["word:≈같다", "다름 ?없|다를 바 ?없"],
  ["word:≈계속", "끊임 ?없|쉴 새 없"],
  ["negation:not< word:알다", `${START}(?:모[르른릅를름]|몰[라랐]|알지 못)겠?`],
  [
    "negation:not<",
    `(?<=지[는도가를]? ?)(?:않|안(?=[았아고는은을으습다지게기]))|(?<!끊임|틀림|어김)없(?![애앴앤앨앱])|아[니닌닙님닐냐녜녔]|(?<=지 )(?:마(?=세요|십|라|${END})|말|맙)|${START}말고`,
  ],
  // People often leave out the space after 안, so it negates unless it starts one of the words that it is a part of.
  [
    "negation:not>",
    `${START}안(?= |(?![에의으은을이쪽팎과전정내녕드심경개건티테락부목타착방주색양산동성국식쓰도위]|$)[가-힣]|쓰(?!러)|드[는니러]|내[려린렸])|않`,
  ],
  ["plan:intend/will-<", `(?:려고|고자) ?[하한합해]`],
  ["plan:will?<", `(?<=[보하리])겠|(?<=[볼할릴])[게께](?=요|[.!]|$)`],
  ["plan:intend/will<", `${AFTER_L} ?(?:예정|계획|생각|작정)(?=[이입임])|(?:려고|고자|[을]?까) ?${DO}|예정`],
  [
    "plan:will<",
    `${AFTER_L} ?(?:것(?=[이입임])(?!이 )|[거꺼](?=[예에야다라]|${END}(?! ))|[겁껍](?=니))|${AFTER_L}[게께](?=요|[.!]|$)|(?<![알좋있])겠`,
  ],
  ["plan:want<", "고 ?싶"],
  ["bound:least<", `${AFTER_AMOUNT}이상`],
  ["bound:most<", `${AFTER_AMOUNT}(?:이하|이내)`],
  ["bound:under<", "미만"],
  ["bound:over<", `초과|${AFTER_AMOUNT}(?:넘[게는었어습]|남짓)|(?<=[\\d십백천만])여`],
  ["bound:least", adverb("최소한?|적어도")],
  ["bound:most", adverb("최대|많아야|기껏해야")],
  ["bound:about", `${START}(?:약(?= ?\\d| [한두세네다여일열십백천])|대략|얼추|한(?= \\d))`],
  ["bound:about<", `쯤|가량|${AFTER_AMOUNT}(?:정도|안팎|내외)|(?<=\\d[시일월년분])경`],
  ["bound:almost", `${adverb("거의|하마터면")}|${AFTER_AMOUNT}가까이`],
  ["bound:exactly-", adverb("정확히|딱")],
  ["booster:sure", adverb("반드시|꼭|확실히|분명히?|틀림없이|무조건|절대로?|결코|명백히")],
  ["booster:plain-", adverb("당연히|물론|역시")],
  ["degree:slight", `${word("조금|약간")}|${adverb("살짝|다소|소폭")}`],
  ["degree:slight?", adverb("좀")],
  ["degree:much", adverb("훨씬|대폭|크게|현저히|급격히|월등히")],
  [
    "degree:very-",
    adverb("매우|아주|정말로?|진짜로?|너무너무|너무나?|굉장히|엄청|무척|되게|참|상당히|[꽤꾀]나?|몹시|대단히"),
  ],
  ["degree:fully-", adverb("완전히?|전혀|아예")],
  ["quantifier:always", adverb("항상|늘|늘상|언제나|매번")],
  ["quantifier:usually", adverb("보통은?|대개는?|주로|대체로|일반적으로|평소에?는?")],
  ["quantifier:often", adverb("자주|종종|흔히|빈번히|수시로")],
  ["quantifier:sometimes", adverb("가끔씩?은?|때때로|때로는?|이따금|간혹")],
  ["quantifier:rarely", adverb("드물게|좀처럼")],
  ["quantifier:all", `${word("모든|모두|전부|전체|전원|누구나")}`],
  ["quantifier:all-", adverb("다|각각의?|각")],
  ["quantifier:most", word("대부분|대다수")],
  ["quantifier:some", word("일부|몇몇|몇|여러")],
  ["quantifier:only", adverb("오직|오로지|단지")],
  [
    "quantifier:only<",
    `(?<=[^ ])(?<![지\\d]|니다|${START}[다불비낭오대그자천백십])만(?=[은이을의]?${END}|으로)|(?<=(?:이미|페이|메시|패키|[가까])지)만${END}|뿐|(?<=[^ ])밖에(?= ?[^ ]{0,8} ?[없안않못모몰])`,
  ],
  ["condition:if?", adverb("만약에?|만일|그러면|그렇다면")],
  [
    "condition:if<",
    `(?<=[가-힣])(?<![화측장표정전단반냉국]|${START}[라수지내후이평])면(?=은?${END})|${AFTER_MODIFIER} 경우`,
  ],
  ["condition:if?<", `${AFTER_L} ?때(?!문)|(?<= )시(?=에?는?${END})`],
  ["cause:because?>", adverb("왜냐하면")],
  ["cause:because<", `때문|덕분|덕에|탓|(?<=로 )인(?:해서?|하여|한)`],
  [
    "cause:because?<",
    `${adverb("그래서|따라서|그러므로|그러니까?|그 결과")}|(?<=[아어여워져와가라돼해려나봐써쳐파빠싸겨자타사차내커꺼켜펴떠껴줘눠꿔러뻐퍼매깨빼둬놔셔혀뤄춰래])서${END}|(?:므로|(?<![습입합됩])니까|길래|느라고?)${END}`,
  ],
  ["sequence:before<", `${word("전|이전|직전")}|(?<=기)전`],
  ["sequence:after<", `${word("후|이후|직후")}|${AFTER_MODIFIER}(?<!는) (?:뒤|다음)(?=에?${END})|고 나서`],
  ["sequence:after/and?<", `(?<=[가-힣]고)(?=,? )|${adverb("그리고")}`],
  [
    "sequence:after?<",
    adverb("그 ?(?:다음|후|뒤)(?:에|으로)?는?|그러고 나서|그런 (?:다음|뒤|후)에?|다음으로|둘째|셋째"),
  ],
  ["sequence:after/last?<", adverb("마지막으로|끝으로")],
  ["direction:≈더", `(?<=[은는이가을를도] )보다(?= (?!보[니면]|못))`],
  ["sequence:first?>", adverb("(?:가장 |제일 )?먼저|우선|첫째")],
  ["sequence:still-", adverb("아직도?|여전히")],
  ["sequence:already-", adverb("이미|벌써")],
  ["sequence:again-", adverb("다시|또다시")],
  ["number:1 unit:day", word("하루")],
  ["number:2 unit:day", word("이틀")],
  ["number:3 unit:day", word("사흘")],
  ["number:4 unit:day", word("나흘")],
  ["number:5 unit:day", word("닷새")],
  ["number:10 unit:day", word("열흘")],
  ["number:1 unit:week", word("일주일")],
  ...["지난|저번", "이번", "다음"].map(
    (words) =>
      [
        `date:${words.slice(0, 2)}`,
        `${START}(?:${words})(?= ?(?:주|달|해|분기|학기)(?:말|[에은는의도부까]|${END}))`,
      ] as const,
  ),
  ["date:now?", word("지금|현재|이제|이젠")],
  ...["월", "화", "수", "목", "금", "토", "일"].map((day) => [`date:${day}`, `${day}요일`] as const),
  ...[
    "어제|어저께",
    "오늘|금일",
    "내일",
    "모레",
    "그제|그저께",
    "작년|지난해",
    "올해|금년",
    "내년",
    "재작년",
    "오전",
    "오후",
  ].map((words) => [`date:${words.split("|")[0]}`, word(words)] as const),
  ["person:first?", adverb("[저나][는도를의]|[제내]가?|(?:저|나)(?:에게|한테)")],
  ["person:we?", word("우리|저희")],
  ["person:he?", adverb("그[는가를의]")],
  ["person:she?", word("그녀")],
  ["person:they?", word("그들")],
];

export const findKoreanMarkers = markerFinder(TABLE);
