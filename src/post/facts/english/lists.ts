import type { WordLists } from "../vocabulary.ts";

export const FUNCTION_WORDS = `
a an the this that these those it its itself their theirs there here themselves himself herself
am is are was were be been being do does did have has had having im ive thats theyre youre theres whats
of in on at to into onto from by for with about as than through throughout across along among between during upon via
within toward towards around regarding concerning
and but nor although though while whilst whereas however nevertheless nonetheless despite moreover furthermore plus
additionally besides also which who whom whose what where why how whether such`;

export const IRREGULAR_FORMS = `
go went gone goes, make made, take took taken, get got gotten, give gave given, come came, see saw seen, know knew known
think thought, find found, write wrote written, run ran, build built, buy bought, sell sold, send sent, spend spent
bring brought, keep kept, leave left, lose lost, win won, pay paid, meet met, hold held, break broke broken, eat ate eaten
choose chose chosen, begin began begun, grow grew grown, rise rose risen, fall fell fallen, drive drove driven, feel felt
teach taught, catch caught, throw threw thrown, draw drew drawn, speak spoke spoken, mean meant, lead led, sit sat
stand stood, understand understood, forget forgot forgotten, hide hid hidden, show shown, sleep slept, drink drank drunk
fly flew flown, ride rode ridden, wear wore worn, wake woke woken, become became, steal stole stolen, bite bit bitten
beat beaten, lend lent, learn learnt, deal dealt, feed fed, sing sang sung, swim swam, shrink shrank shrunk, stick stuck
freeze froze frozen, rewrite rewrote rewritten, rebuild rebuilt, seek sought, fight fought, shoot shot, hang hung
withdraw withdrew withdrawn, undertake undertook undertaken, overwrite overwrote overwritten, blow blew blown, tear tore torn
shake shook shaken, ring rang rung, sink sank sunk, dig dug, light lit, hear heard, say said, tell told, bind bound, spin spun
lie lay lain, lay laid, strike struck, forgive forgave forgiven, override overrode overridden, arise arose arisen, burn burnt
child children, person people, man men, woman women, foot feet, life lives, index indices, analysis analyses, use using`;

export const WORD_LISTS: WordLists = {
  light: `
actually basically literally essentially honestly frankly personally anyway anyways well okay ok um uh oh like please even
too simply overall ultimately eventually finally effectively respectively namely specifically particular particularly
thing stuff way manner fashion kind sort type fact matter case situation process purpose aspect area basis point time
amount level reason issue regard result end order part period something someone somebody anything anyone own same together
make do done doing get take give put go come use utilize employ perform conduct provide offer involve happen occur
exist become turn proceed engage undertake reach serve consist contain include experience able actual real
up out back over away one ones person individual going given currently instead otherwise meanwhile various`,
  filler: `
speed size quantity number extent degree nature character quality variety range series set bunch piece bit couple item element
factor feature functionality ability capability opportunity effort action activity operation procedure step task job method
approach solution problem question idea concept topic subject information detail condition state status circumstance context
environment place location position field side course moment occasion instance example outcome consequence conclusion goal
past future advance prior final basic general specific certain simple true total complete absolute exact individual unexpected
people folks everyone reader user post article look see find notice note mention say tell talk know feel happen manage tend
decide choose need help allow work keep continue remain stay call name know refer consider locate situate base relate
responsible possess represent constitute exhibit display show present prove apply implement execute achieve accomplish attain obtain
successfully easily directly entirely naturally generally ideally importantly interestingly seriously anyhow alright
yeah yes hey hmm now next forward around ahead along`,
  synonyms: `
possess own, purchase buy, endeavor endeavour try strive, ascertain determine learn discover, commence launch start, depart leave
transmit send deliver dispatch, provide give supply offer, construct build assemble, develop build create, encounter hit face meet
observe see notice spot, employee staff worker, customer client, company firm business, beginner newcomer novice, user people
remember recall, forget overlook, remark comment, mention note, state say, reveal show, explain walk cover, present introduce
perform run execute, implement build, accomplish achieve attain, obtain gain, comprise consist contain, reside live stay
prevent stop block avoid, delay postpone defer, replace substitute swap, combine merge join, split divide separate, connect link
repeat redo, return revert, update refresh, wait await, cost price charge, take require last, spend take, lack miss missing
seek search look, select pick, enter type input, click press tap hit, call invoke, name call title, place put position
rest remainder remaining, beginning start outset, end conclusion, benefit advantage upside, drawback disadvantage downside
chance opportunity, choice option alternative, feature functionality capability, tool utility, article post, site website
guide tutorial, error exception, crash failure, fail failure, lose loss, speed pace rate, rule policy, result outcome
useful helpful handy, clear obvious evident, common widespread, usual normal typical ordinary, exact precise accurate
annoy irritate frustrate bother, surprise astonish, confuse puzzle, worry concern, afraid scared, angry mad, sick ill, smart clever
quiet silent, noisy loud, crowded busy packed, odd unusual, safe secure, whole full complete, identical same, separate distinct
automatic automatically, simultaneously concurrently, previously earlier formerly, subsequent following next later, prior previous
able ability, aware awareness realize, believe belief, choose choice, prove proof, sell sale, think thought, speak speech
explain explanation, maintain maintenance, receive receipt, respond response, permit permission, submit submission, omit omission
solve solution, resolve resolution, extend extension, expand expansion, convert conversion, divide division, revise revision
define definition, repeat repetition, consume consumption, acquire acquisition, recognize recognition, deliver delivery
discover discovery, recover recovery, inquire inquiry, summarize summary, emphasize emphasis, complain complaint, advise advice
important importance, difficult difficulty, simple simplicity simplify, complex complexity complicated, available availability
reliable reliability, stable stability, secure security, long length, high height, deep depth, strong strength, heavy weigh weight
simple easy, like enjoy love fond, want wish desire, hope wish, walk stroll, visit go, own owner, teach teacher, use user, easy ease
use utilize utilise employ leverage usage, help assist aid assistance facilitate, show demonstrate display illustrate indicate
need require necessary requirement, try attempt, get obtain acquire receive retrieve fetch, make create produce generate build
decide decision choose opt, choose choice select pick, conclude conclusion, explain explanation describe description
analyze analyse analysis, investigate examine explore inspect research, discuss talk speak conversation, consider think
find discover locate identify notice realize realise, check verify confirm validate, ensure, configure configuration, install
fix repair resolve solve solution correct address, change modify alter adjust tweak revise amend, move relocate migrate switch
problem issue trouble difficulty, error mistake fault, bug defect, method approach technique way, goal aim objective purpose
ask request inquire enquire, answer reply respond response, tell inform notify, keep retain maintain preserve, stay remain
let allow permit enable, run execute launch, work function operate, happen occur arise, contain include, cause lead result
enough sufficient adequate, extra additional further, main primary principal chief, important crucial essential vital key
whole entire, near nearby, home house residence, car vehicle automobile, job task work, kid child, photo picture image photograph
app application, doc docs documentation document, info information, repo repository, config configuration setting, dev developer
live reside, look see view watch, know aware knowledge, understand grasp comprehend, meet meeting, trip journey travel
handle manage deal, effect affect impact influence, depend rely dependent, prefer preference, recommend recommendation suggest advise
different differ difference, similar alike, immediately instantly, later afterward, recently lately, initially originally first
store shop, store save, tired exhausted, tasty delicious, beautiful lovely pretty, strange odd weird, part portion section piece
write author, eat consume, finish complete completion, succeed success successful, apologize apology, intend intention, grow growth
arrive arrival reach, assume assumption, compare comparison, introduce introduction, reduce reduction, produce production
color colour, behavior behaviour, favorite favourite, center centre, gray grey, people person folks individual, colleague coworker
cert certificate, auth authentication, admin administrator, env environment, prod production, spec specification, db database
lib library, dep deps dependency, param parameter, arg argument, var variable, func function, dir directory, perf performance
stats statistic, demo demonstration, intro introduction, sync synchronize synchronization, async asynchronous, temp temporary
infra infrastructure, creds credential, org organization, ref reference, msg message, pic picture, ad advertisement, math mathematics
tech technology, mic microphone, impl implementation, init initialize initialization, prep prepare preparation, consult check see refer
mess tinker fiddle modify touch, dig search
ping contact message
grab download fetch
bump upgrade update`,
  opposites: `
rise increase grow climb raise boost jump / fall decrease drop decline reduce reduction shrink lower cut
more greater / less fewer
high / low
higher / lower
better / worse
best / worst
improve improvement enhance / worsen degrade
good great nice fine well / bad poor
fast quick rapid speedy swift / slow sluggish
faster quicker / slower
big large huge enormous massive / small little tiny
bigger larger / smaller
long lengthy / short brief
longer / shorter
early / late
earlier / later
easy straightforward / hard difficult tough tricky
easier simpler / harder
cheap inexpensive affordable / expensive costly pricey
start begin commence initiate / stop finish halt cease terminate
add append / remove delete eliminate
enable activate / disable deactivate
accept approve / reject refuse deny
succeed pass / fail
win / lose
buy purchase / sell
open / close shut
new / old
next / last previous
first / final
above / below beneath underneath
inside / outside
left / right
hot warm / cold cool
strong / weak
heavy / light
love enjoy / hate dislike
happy glad pleased / sad unhappy
true correct right / false wrong incorrect
maximum max / minimum min
go / come
give / take get
up / down
push / pull
past / future
same / different
import / export
upload / download`,
};
