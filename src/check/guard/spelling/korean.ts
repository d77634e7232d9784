import { closedBy, soundOf, toJamo } from "../../../post/facts/korean/hangul.ts";
import { findKoreanMarkers } from "../../../post/facts/korean/markers.ts";
import { isKoreanPast, koreanForms, TITLE, vocabulary } from "../../../post/facts/korean/word.ts";
import { COMMON_WORDS } from "../../../post/facts/korean/thesaurus.ts";
import { groupsOf, wordsOf } from "../../../post/facts/vocabulary.ts";
import { corrector, slipBetween } from "./slips.ts";

/** The standard spelling, then what is typed for it. */
const MISSPELLINGS = `
해져서 해저서, 워져서 워저서, 어져서 어저서, 아져서 아저서, 됐 됬 됏, 돼요 되요, 돼서 되서, 돼야 되야, 되고 돼고, 되는 돼는, 되면 돼면, 됩니다 됍니다, 된다 됀다, 봬요 뵈요
습니다 읍니다 슴니다 습니당 습니더, 합니다 함니다, 입니다 임니다, 이에요 이예요, 했 햇, 있 잇, 었 엇, 았 앗, 겠 겟, 였 엿, 갔다 갓다, 왔 왓, 봤 봣, 없어 업어 업서, 없습 업습
며칠 몇일, 웬만 왠만, 왠지 웬지, 어떡해 어떻해, 어떻게 어떡게, 금세 금새, 오랜만 오랫만, 오랫동안 오랜동안, 희한 희안, 역할 역활, 어이없 어의없
설렘 설레임, 바람 바램, 바라요 바래요, 굳이 구지, 일부러 일부로, 함부로 함부러, 도대체 도데체, 어차피 어짜피, 아무튼 아뭏든, 깨끗이 깨끗히
틈틈이 틈틈히, 곰곰이 곰곰히, 일일이 일일히, 꼼꼼히 꼼꼼이, 많이 마니, 바로 바루, 그리고 그리구, 별로 별루, 그래도 그래두, 저도 저두, 나도 나두, 솔직히 솔직이 솔찍히, 열심히 열심이, 간간이 간간히, 확실히 확실이, 무난 문안, 요새 요세
괜찮 괜찬 괞찮 괸찮, 귀찮 귀찬, 개수 갯수, 초점 촛점, 대가 댓가, 결제 결재, 잠갔 잠궜, 담갔 담궜, 치렀 치뤘
하려 할려, 가려 갈려, 바뀌었 바꼈, 사귀었 사겼, 설거지 설겆이, 찌개 찌게, 떡볶이 떡볶기 떡복이, 베개 배개, 트림 트름, 폭발 폭팔, 눈살 눈쌀, 육개장 육계장
메시지 메세지, 콘텐츠 컨텐츠, 애플리케이션 어플리케이션, 데이터 데이타, 디렉터리 디렉토리, 라이선스 라이센스, 아키텍처 아키텍쳐, 릴리스 릴리즈, 캐시 캐쉬
스케줄 스케쥴, 리더십 리더쉽, 워크숍 워크샵, 비즈니스 비지니스, 메서드 메소드, 스레드 쓰레드, 타깃 타겟, 콘셉트 컨셉, 케이크 케익 케잌, 초콜릿 초콜렛, 주스 쥬스
배터리 밧데리, 액세스 엑세스, 플랫폼 플렛폼 플래폼, 프런트 프론트, 리팩터링 리팩토링, 셸 쉘, 섀시 샤시, 파이팅 화이팅, 센터 센타, 컴퓨터 컴퓨타, 슈퍼 수퍼, 로봇 로보트`;

const standard = new Map(groupsOf(MISSPELLINGS).flatMap(([right, ...wrong]) => wrong.map((typed) => [typed, right!])));
const MISSPELLED = new RegExp([...standard.keys()].join("|"), "g");
const BOUND_NOUN = new RegExp(
  `(?<=${closedBy("ㄴ")}|${closedBy("ㄹ")})(?=것|[거꺼][예에야다같]|[겁껍]니|때|수[가는도]?[있없])`,
  "g",
);

/** A noun and a verb that are also written as one word. */
const LOOSE_COMPOUND = /(?<![가-힣])(힘|맛|재미|멋|겁|화|신|정|철|빛|욕심)[이가] (?=[들드듭든있나났납])/g;

export const standardKorean = (text: string): string =>
  text
    .replace(MISSPELLED, (typed) => standard.get(typed)!)
    .replace(LOOSE_COMPOUND, "$1")
    .replace(BOUND_NOUN, " ");

const LOOSE_PARTICLE =
  /(?<=[^\s,.]) (?=(?:[은는을를의와과가로에]|으로|에[서는도게]|에서는|부터|까지|처럼|이?라는|이?라고|입니다|이다)(?![가-힣]))|(?<=[\w)\uFFFC]) (?=(?:[이도만나란랑들인]|이[나란랑며고]|보다|마다|[와과로]는|로도|들[은이을의])(?![가-힣]))/g;

/** A particle belongs to the word before it, but is often set off from one in another script. */
export const attachParticles = (text: string): string => text.replace(LOOSE_PARTICLE, "");

/** Takes out a space that the other side has closed up. 잘 못 and 잘못 are different words. */
export function joinKorean(own: string, other: string): (text: string) => string {
  const words = new Set(other.match(/[가-힣]+/g));
  const ownWords = new Set(own.match(/[가-힣]+/g));
  return (text) =>
    text.replace(/(?<![가-힣])([가-힣]+) (?=([가-힣]+))/g, (spaced, left: string, right: string) =>
      words.has(left + right) && !ownWords.has(left + right) && left !== "잘" ? left : spaced,
    );
}

/** Puts in the spaces that only the other side has, so that both fall into the same words. */
export function respaceKorean(own: string, other: string): (text: string) => string {
  const junction = (left: string, right: string) => soundOf(left) + soundOf(`ㅇ${right}`).slice(1, 3);
  const missing = new Map<string, number>();
  for (const [text, step] of [
    [other, 1],
    [own, -1],
  ] as const) {
    for (const [, left, right] of text.matchAll(/([가-힣]) (?=([가-힣]))/g)) {
      const key = junction(left!, right!);
      missing.set(key, (missing.get(key) ?? 0) + step);
    }
  }
  if (![...missing.values()].some((count) => count > 0)) return (text) => text;
  return (text) =>
    text.replace(/([가-힣])(?=([가-힣]))/g, (left, _, right: string, index: number) => {
      const isMissing = (missing.get(junction(left, right)) ?? 0) > 0;
      return isMissing && left + right !== "잘못" && !other.includes(text.slice(Math.max(0, index - 1), index + 3))
        ? `${left} `
        : left;
    });
}

const UNTITLED_WORD = new RegExp(`(?<![가-힣])[가-힣]+(?![가-힣]|${TITLE})`, "g");

export function respellKorean(before: string, after: string): (text: string) => string {
  return corrector(UNTITLED_WORD, before, after, isCorrection);
}

const CONFUSED_ENDS = /^(?:[을를]{2}|[은는]{2}|[이가]{2}|[와과]{2}|[이히]{2}|[에의]{2}|[던든]{2})$/;

const PREDICATE =
  /(?:[했됐하합해되됩돼었았습][가-힣]{0,3}[다요고만데서]|[하되]는|하게|[어아져워]서|[는던]데|지만|니다|[어아여]요)$/;
const NOUN_END = /[을를는가의에로와과도요다고서]$/;
const SURNAME =
  /^[김이박최정강조윤장임한오서신권황안송전홍유고문양손배백허남심노하곽성차주우구민류나진지엄채원천방공현함변염여추도소석선설마길연위표명기반왕금옥육인맹제모탁국어은편용]/;

const common = new Set(wordsOf(COMMON_WORDS));
const isKnown = (word: string) =>
  koreanForms(word).some((form) => form.length > 1 && (common.has(form) || vocabulary.knows(form)));

/** In a short word one letter makes another word or name, so a slip counts only in an ending or in what can be no name. */
function isCorrection(typed: string, meant: string): boolean {
  if (meant.length < 2) return false;
  const isSameStem = typed.slice(0, -1) === meant.slice(0, -1);
  if (isSameStem && CONFUSED_ENDS.test(typed.slice(-1) + meant.slice(-1))) return true;
  if (isSameStem && /^[이가은는을를에의와과로도만]{2}$/.test(typed.slice(-1) + meant.slice(-1))) return false;
  const slip = slipBetween(toJamo(typed), toJamo(meant));
  const soundsAlike = soundOf(typed) === soundOf(meant);
  if (!slip && !soundsAlike) return slipBetween(typed, meant)?.kind === "doubled";
  const [typedStem, stem] = [shortestStem(typed), shortestStem(meant)];
  const mayBeName =
    (stem >= 3 || (meant.length === 3 && !NOUN_END.test(meant))) &&
    SURNAME.test(meant) &&
    !(isKnown(meant) && stem > 1) &&
    !PREDICATE.test(meant);
  if (mayBeName && typed.slice(0, 3) !== meant.slice(0, 3) && typed[0] === meant[0]) return false;
  if (soundsAlike) return meant.length > 2 || stem > 1 || isKoreanPast(meant);
  const markers = (word: string) =>
    findKoreanMarkers(word)
      .flatMap(({ terms }) => terms.flatMap(({ keys }) => keys))
      .join();
  if (markers(typed) !== markers(meant) || isKoreanPast(typed) !== isKoreanPast(meant)) return false;
  const syllable = toJamo(meant)
    .slice(0, slip!.at + 1)
    .normalize().length;
  const isNoName = isKnown(meant) || PREDICATE.test(meant) || (stem === 3 && !SURNAME.test(meant));
  const isSilentFinal = slip!.kind === "replaced" && /^[\u11ae\u11ba\u11bd\u11be\u11c0\u11c2]{2}$/.test(slip!.letters);
  if (isSilentFinal && !(isKnown(typed) && isKnown(meant))) return true;
  if (isNoName && stem > 1 && !isKnown(typed)) return true;
  if (isKnown(typed) && isKnown(meant) && syllable <= stem) return false;
  return stem >= 4 || (syllable > stem && typedStem > stem && meant.length > stem + 1);
}

function shortestStem(word: string): number {
  return Math.min(
    ...koreanForms(word).map((form) => (form === word ? form : form.replace(/다$/, "")).length || word.length),
  );
}
