import type { Thesaurus } from "../vocabulary.ts";

export const THESAURUS: Thesaurus = {
  general: `
appear treat regard deem view handle deal manage run work bring set hold carry lead follow pass move play try seem stand sit lie
face meet hit encounter receive gain present feature boast support cover address discuss describe explain outline introduce share
learn discover realize understand recognize observe spend require cause create produce generate form build draw pick mean
remain keep continue start begin want wish let enable ensure check watch act function operate behave rely depend suffer enjoy
arrive head land stick grab pull throw run wind leave associate correspond accompany concern pertain belong amount account
relevant respective appropriate proper suitable applicable available existing underlying corresponding associated related
aforementioned above said former mere sheer plain straight whole overall sole single separate distinct multiple additional extra
other another else further new current present original initial eventual usual typical regular standard necessary needed
important key main worth useful helpful nice handy clear properly correctly accordingly readily newly together alone
regardless irrespective either whichever whatever wherever somehow somewhere anywhere whereby therein thereof hereby
use usage mechanism technique means mode style sense term word respect scope scale span stage phase aim intention intent
content material space spot section portion scenario event practice effect impact role need help lot deal rest line thought
code value data system tool option choice version today day world life mind`,
  related: `
spot catch notice detect find, grab fetch take, dig delve dive explore investigate, tackle address handle approach, mess tinker experiment play fiddle
kick start launch, wrap finish conclude, nail master, ditch drop abandon scrap, tweak change, swap switch replace, hook connect wire attach, dump export print
chop cut dice slice, toss add throw, stir mix, cheap budget, huge major significant, tiny minor trivial, crazy wild absurd, super great, guy man person, buddy friend
slow lag sluggish, blow explode spike surge soar skyrocket, plummet plunge tank, stuck blocked, pain hassle nuisance headache, gotcha pitfall trap caveat
tie link bind connect associate, trick technique tip, tuck hide nestle, lay explain outline describe, own custom, mess wrong, regardless irrespective, matter important count, except excluding apart aside, keep continue, treat consider regard deem view
hit encounter face experience, learn gain discover, scattered disorganized unfocused, fix patch mend remedy, fix solution workaround
bug issue problem glitch flaw, crash die, break fail, deploy ship release publish launch, ship deliver, run start launch spin boot
call invoke trigger fire, throw raise, return yield, fetch load retrieve read, store save persist keep hold, parse read
remove drop strip discard, update upgrade bump, update change, rewrite rework redo, refactor restructure, tweak tune adjust
argument parameter, directory folder, field property attribute, flag option switch, library package, machine computer box, app program software
performance speed, overhead cost expense, similar resemble like, limit limitation restriction constraint, setup configuration, codebase code, doc manual guide
developer programmer engineer, colleague teammate, boss manager, talk presentation session, feedback comment input, idea concept notion
goal target, step stage phase, part component, example sample instance, overview summary, reason motivation rationale, downside catch
need take require demand, use adopt apply rely, support handle, provide expose, offer feature, give grant, let help, make render
check look review inspect examine, look glance peek, test try, figure determine, cover discuss address describe, explain clarify
think reflect ponder, realize learn notice understand, know familiar, remember memorize, mean imply signify, show prove highlight
write draft compose, ask question, talk chat, contact reach, share post, want hope, plan intend, decide settle, struggle trouble difficulty
buy get grab pick, eat have try, cook prepare make, go head travel, come arrive, walk wander, stay stop, leave exit quit, wake rise, sleep nap
great excellent wonderful fantastic awesome amazing terrific superb, good decent solid fine, bad terrible awful horrible lousy
nice pleasant enjoyable fun, interesting fascinating intriguing cool neat, boring dull tedious, hard challenging demanding, messy cluttered untidy
clean tidy neat, broken faulty buggy, flaky unreliable unstable, robust reliable dependable, old outdated legacy, modern recent, big major, small minor
annoying frustrating painful, excited thrilled delighted happy, worried nervous anxious, wrong mistaken, right proper suitable appropriate
quickly soon promptly, carefully closely thoroughly, manually hand, gradually slowly steadily, suddenly abruptly, constantly continually repeatedly
place spot venue location, trip visit, food meal dish, money cash, movie film, town city, road street, phone smartphone, mom mother, dad father`,
  contraries: `
real actual / synthetic fake virtual simulated theoretical, consider propose / adopt, general / particular specific local, employer / employee, read / write, check view / edit modify, imply suggest indicate hint / prove confirm establish, recommend encourage / require force mandate
 encode encrypt compress serialize / decode decrypt decompress deserialize, load save keep store / discard lose erase wipe
create build make produce generate / destroy break ruin kill, fix repair solve / cause introduce break find, include contain cover / exclude omit skip miss lack
allow let permit enable support help / prevent block forbid ban prohibit hinder oppose hurt harm, show reveal expose / hide conceal
use adopt follow keep continue / avoid abandon ignore quit cancel drop ditch replace, work run pass / crash hang stall freeze die break
send / receive, ask / answer, teach / learn, lend / borrow, spend waste / save earn, remember / forget, arrive stay remain / leave depart
lead / follow, praise recommend / criticize blame discourage, trust believe / doubt, find gain / lose, hire / fire, join merge / split leave
enjoy / suffer endure, import / export, install / uninstall, upgrade / downgrade, lock / unlock, expand / collapse, require need / prefer
necessary required / optional, manual manually / automatic automatically, new current present / former original, single sole / multiple`,
};
