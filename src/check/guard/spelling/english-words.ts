/** Real words that are typed for one another. */
export const CONFUSED_WORDS = `
their there they're, your you're, its it's, to too, then than, lose loose, losing loosing, affect effect, affects effects
were where we're, whose who's, weather whether wether, accept except, principal principle, form from, quite quiet
through threw, though thought, brake break, peak peek, piece peace, write right, hear here, know no, new knew, by buy
passed past, led lead, chose choose, advice advise, breath breathe, desert dessert, compliment complement, site sight cite
stationary stationery, weak week, wait weight, hole whole, bare bear, of off, fewer less, good well, lay lie, sale sail
insure ensure, discreet discrete, cash cache, role roll, plain plane, wont won't, cant can't, manger manager, trail trial`;

/** Names whose spelling is known, so that a typo in one can be told from another name. */
export const PRODUCT_NAMES = `
javascript typescript python kubernetes docker github gitlab google microsoft amazon android windows linux ubuntu debian
postgres postgresql mysql sqlite mongodb redis react angular svelte django kotlin swift chrome firefox safari webpack
nginx apache terraform jenkins markdown wordpress jekyll netlify vercel cloudflare youtube facebook instagram json yaml html`;

/** Everyday words, mostly short ones: those are one letter away from other real words. */
export const COMMON_WORDS = `
access accident account achieve acquire act action active adapt adopt age agree air alert alive alone angle animal apple
apply argue arm array art article attach attack author auto available average avoid awake baby bad bag bake ball band bank
bar base basic batch bath battery beach bean bed beef beer beginning believe bell belt bench bike bill bind bird birth bit
black blank block blog blood blue board boat body boil bone book boot boring borrow boss bottle bottom bowl box boy brain
branch brand bread break breakfast bridge bright broad brother brown browser budget buffer bulk bundle burn bus business
busy butter button cable cafe cake calendar call calm camera camp cap card care carry cart cast cat catch cell chain chair
chance channel chapter charge chart chat cheese chef chicken chip city class clean clear click client clock clone cloth
cloud club cluster coach coast coat code coffee coin collect college column command comment commit committee common company
compile complex computer connect content context convenient cook copy core corn cost count country couple course court cover
crash cream crew cross crowd cup curl current customer cycle dance dark data database date daughter day dead deal dear debt
debug deep default define delay deliver dependency deploy depth design desk detail develop device die diet dinner direct dirty
dish disk dive doctor dog door double down draft draw dream dress drink drive dry duck dust duty ear earn earth east edge
edit egg email embarrass empty engine enter entry environment equal evening event exact exam example exit expect export
eye face fair fall family fan farm fat father fear feature fee feed feel field fight file fill film filter final fire firm
fish fit flag flat flight float floor flour flow flower fly fold folder follow food foot force foreign forest fork format
forward frame free fresh friend front fruit fuel full fun fund future game gap garden gas gate gift girl glass gold
government grade grain graph grass green grid ground group guard guest guide hair hall hand hash hat head health heart heat
height hike hill hire history hit hold holiday hook hope horse host hotel hour human hurt ice idea independent index input
insert invest iron island item join joke juice kick kill king kitchen knife label lack lake lamp land lane language laptop
latency laugh law layer lazy leaf leak lean learn leave leg lend length lesson letter library life lift limit line link
lint list listen load loan local lock log loop loss loud luck lunch machine mail maintenance map mark market mask master
match meal mean measure meat medium member memory menu merge mess message metal middle mile milk mind minute miss mix mock
mode model module money month mood moon morning mother mount mountain mouse mouth movie music nail name narrow native neck
nest net network news night node noise noon north nose note noticeable number nurse object occasion office oil option orange
other output oven owner pace pack package page pain paint pair pan paper parent park parse parser party pasta paste patch path
pay pear pen performance pet phone pie pin pipe place plan plant plate play plot plug pod poll pool pop port possible post pot
pound power practice press price print private privilege product profile profit program project proof protect proxy public
publish pull push query question queue race rack rain range rank rate raw read ready recipe record red refer region release
relevant remember remote render rent repeat replace report rest restaurant return review rhythm rice rich ride ring risk
river road rock roof room root rope round route row rule rush rust safe salad salary salt sample sand sauce scale scan
schedule school scope score screen script sea search season seat secret secure seed send sense separate server service
session set shape share sheet shelf shell shift ship shirt shoe shot sick side sign silver sing single sink sister sit size
skill skin skip sky sleep slice slide slot smart smell smile snack snow sock soft software soil son song sound soup source
south space spare speed spell spend split sport spot spring stable stack staff stage stand star state station status steam
steel step stick stock stone storm story stream street stress string student study style sugar suit summer sun supply support
sure surprise sweet swim sync system table tag tail tall tank tap target taste tax taxi tea teach teacher team tear tech
temperature tent term test text thank theme thick thin thread threshold throw ticket tide tie tight tip title toast token tone
tool tooth top topic total touch tour tower town toy trace track trade traffic train tree trend trick truck trust truth tune
unit update upgrade user value version video visit voice vote wage wake walk wall want war warn wash waste water wave wear
web website weekend west wet wheel white wide wife wild wind window wine wing winter wire wish wood word worker world worry
worth wrap yard year yellow yes young zone`;
