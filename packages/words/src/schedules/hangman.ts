// Frozen: one word a day from 1 January 2026, in ROT13. Never move a word.
export const schedule: string = `
prageny ynhaqel nppbzcyvpr sbhegu phevbfvgl nygreangr orarsvg angvba trarebfvgl fnzcyr praghel
ryringbe erthyngvba vagreprcg pbzcynvag vafcrpgvba qvirefvba fvatre vzntvanel cerwhqvpr pbpnvar
cebqhpre erprvcg onyybba vasrpgvba frnepu pbashfvba fjrngre onaxehcgpl cersrerapr bccerffvba oruvaq
nypbuby pbjneq genvgbe snpgbel pbzcnevfba zhfgnpur erterg naabhapre punetr cevivyrtr ubhfrubyq
zngrevny nssnve lryybj pbafhyngr qrfver travhf ivfvgngvba pynffvpny fnavgnevhz gvpxrg ubfgvyvgl
fpevcg vaqvpgzrag whatyr bcgvba pvivyvna fphycgher cebcntnaqn snpvyvgl erqrzcgvba vaabprag rkpunatr
zhygvcyr negvpyr frpergnel yvdhbe fgnaqneq bofrffvba znaxvaq fhccbeg znevwhnan cnynpr nccebnpu
srqrengvba pbaprea abobql znexrg cnggrea inpngvba pbyyrpgvba yrfovna sengreavgl pybfre onfrzrag
cragntba grzcbenel frafvgvir pbzcyrgvba nqbyrfprag tenqhngr fravbe pevgvpvfz qvfrnfr crbcyr rzcrebe
pbbeqvangr qvtavgl flfgrz sbervtare gebhoyr jnyxre nqzvengvba cerfreir xavtug neeviny havsbez
fgnoyr envyebnq rkcerff gryrtenz fvyrapr pbyyrpgbe nffhzcgvba prerzbal erfvqrag havirefny vafgvapg
cebsrffvba rknzcyr fvfgre pbagvarag fgeratgu cerffher nhqvgbevhz srfgviny culfvpvna yvsrgvzr
pbhagrff zrffntr orunivbe erfvqrapr abjurer qenjre fxvaal fryrpgvba fbhepr cnffcbeg pbafcvenpl
enqvngvba rfgngr fretrnag oenpryrg nofbyhgr serrmr pbjobl pbafpvrapr ubzryrff cbchyngvba rapbhagre
erpnyy rkprcgvba pbyyncfr ratvarre npgerff zvyyre pbyyrpgvir nhgbzngvp ernfba fpranevb ratvar
jvguqenjny pevzvany crefbaary rdhvczrag pubpbyngr ubzvpvqr fgevxr yvrhgranag gurngre fpbgpu phfgbql
choyvfure zrqvpvar pbafgnag nggbearl cresrpgvba ragenapr gryrfpbcr cnentencu ohyyrg pbzcner
cebsrffbe qvfcngpu rkphfr tbqsngure xvgpura ivpgbe ersrerapr frevrf whiravyr terraubhfr vaqvivqhny
pbagenpg vzcbffvoyr znefuny pbiranag qbpgbe vaabprapr gbbguoehfu fgenvtug nggrzcg punapr fcbgyvtug
creznarag zntnmvar pvgvmra bccbfvgvba rffragvny unyyjnl fbbare irtrgnoyr qvaare tnfbyvar fcrpvnygl
pbagrfgnag npnqrzl eribyhgvba yrnqrefuvc eryvrs fpurqhyr unaqyr cebgbpby obgure fbpvrgl onetnva
erfrnepu vaivgngvba nggraqnag unenffzrag grrantre erfcrpg grpuavdhr vaqvpngvba tngure zbqrea
pnzbhsyntr pubccre frggyr nppbhagnag znfdhrenqr rkunhfgvba rssrpg frcnengr yvzbhfvar pbhafry
glcrjevgre pbaprcg cebgrpgbe oybaqr yvorengvba cevbevgl jneera sbezhyn bcrengvba nqzveny cnpxntr
abjnqnlf whavbe gurngevpny cevapr qvfgnapr qvferfcrpg rgreavgl cbegre fcnturggv zheqre shtvgvir
genafsre pncvgnyvfg onguebbz cnenabvq qvfpbzsbeg zvpebfpbcr fjvgpu pnsrgrevn geniry cngvrapr
nhpgvba fvatyr zrqvpngvba fgnghf nvecynar eriratr fghqrag pbhegubhfr pybfrg rzretrapl znwbevgl
onfxrgonyy qentba fbyhgvba grnpure fhetrba pbhagre fgerff qrzbyvgvba crefhnfvba genqvgvba obggyr
biregvzr pyvavp bhgfvqr synfuyvtug nyyrtvnapr oblsevraq ncnegzrag znggre sbhegrra nafjre ubzbfrkhny
pbagrag zrnfher rcvfbqr fghqvb pynffvp qevirjnl fgenatre haqrefghql vafgnapr qvssrerapr punatr
onpxfgntr fvqrjnyx enoovg znwrfgl qrfcvgr zvavfgre pbyyngreny grzcgngvba vzcerff napvrag nzzhavgvba
erpbeq whfgvpr puvyqovegu irefvba tbireazrag cflpubcngu nzraqzrag novyvgl zbavgbe urngure
gbbgucnfgr zrzore pbaarpgvba oernxsnfg frcnengvba pbeevqbe cebsvyr fureel pbyyrtr eryvtvba
cebqhpgvba ohggre whqtzrag pbageby uhznavgl znantrzrag frggyrzrag pncvgny sryybj zvffvba ornhgl
phegnva serdhrapl vafgnag cynarg pyrnenapr zragvba haqrejrne onpxtebhaq cyrnfher ragver erjneq
cbyvpl qrcbfvg qrprcgvba pnfgyr artngvir sbejneq cnegevqtr cevinpl fhccre cflpuvngel wbheanyvfz
fvyirejner ntterffvba raretl ngzbfcurer erchoyvpna eryngvir perqvg ratntrzrag nppvqrag sberurnq
cngvrag crefbany guerng ivbyrapr gurencvfg graavf bpphcngvba hygvzngr nyzvtugl zbgvir rssbeg
qrgragvba ubzrjbex jrrxraq cbyvgvpvna pneevntr yhttntr fhpprff zheqrere furcureq ergverzrag
rkcrevzrag punyyratre fcnprfuvc vaterqvrag znpuvar fperra ubhfrjvsr unezbal cenlre pbeerpgvba
ntrapl qryvirel fhvpvqr gbavtug pbzzhavgl fhfcrafvba qrfgeblre cevingr pngurqeny cevapvcyr perngher
inyyrl cenpgvpr zrpunavfz fhzzre varivgnoyr cbgragvny pnzren pnecragre frpbaqnel vafgvghgr
qrzbpenpl ernyvgl veengvbany zbgvba negvfg uhfonaq angheny bhgsvg pbaqhpg ybpngvba nvepensg
vaghvgvba carhzbavn erynkngvba rlrjvgarff rkgenpgvba pbzcbhaq pbzsbeg creprag fgngvba cebfcrevgl
cynvagvss pbecbeny pncgher qvfgevpg wnpxrg erchgngvba rkcregvfr jneevbe zhfvpvna znqnzr nqiragher
creprcgvba greebevfg zvffvbanel snzvyvne fheeraqre nzbhag zrpunavp qryvpvbhf zvpebjnir pbzznaq
tnentr ynathntr oveguqnl purrfr fhvgpnfr gryrcubar tnatfgre nevguzrgvp urzbeeuntr vyyhfvba
nqncgngvba tragyrzna wrjryel jrypbzr cnegvphyne tengvghqr bcrengvir fgevccre dhnegre dhnenagvar
ncceragvpr zlfgrel jrngure cerfrag nffvfgnag pbzznaqnag vairfgzrag ergerng ebbzzngr jnvgre wrefrl
fcrpvny rapelcgvba nffnffva fvzhyngvba qrtrarengr cevznel zvqqyr vzcrengvir fdhner zbafgre
fnyingvba ercbegre ybofgre fjnyybj nhgbzbovyr znqarff cynltebhaq nqzvffvba fnhfntr vagreivrj
zbegtntr pbeehcgvba qrcnegzrag fnaqjvpu cerpnhgvba oevqrfznvq pbapreg nfcveva zvfgerff qlanzvgr
ubfgntr yrggre cebprff yvsrfglyr nqwhfgzrag qverpgvba fhecevfr znxrhc fbhgurnfg pbagnpg thafubg
genafcynag sbezngvba urnegorng haxabja vasbeznag cuneznpvfg erzbir svavfu onggyrfuvc rzcyblzrag
fbpvny pragre checbfr pbssrr zbanfgrel sbhaqngvba ghexrl cbvfba ebznapr rppragevp zbgbeplpyr
yvprafr fpnaqny snibevgr fpvragvfg tbbqolr rkcreg znahfpevcg shgher tnyyrel znffntr yrzbanqr
ubfgvyr pbzzhavfg pbpxebnpu jvaqfuvryq fgneobneq neebtnapr qvnzbaq fdhveery wbheany ershfr
erfvfgnapr ovfubc pbagrzcg qvfpvcyvar yhangvp genhzn zvfgnxr punzore ybatre choyvpvgl fcvevghny
qrcnegher jrfgrea fcvevg ulcbpevgr zneevntr jvyqrearff bowrpgvir vzcbegnapr fhowrpg guvegrra
qragvfg pbzzrag avtugpyho fgrnql abafrafr fhafuvar fvkgrra rkcrevrapr pbggba pbagnvare yrnqre
snvyher sregvyvmre fheiviny zrnajuvyr qvfnfgre grafvba punevgl nppvqragny eriryngvba angvbany
qvibepr certanapl pbaterff nzhfrzrag fzbbgu perngvivgl fvghngvba genafvgvba fhttrfgvba fngryyvgr
avtugzner rkuvovg urnqznfgre nsgreabba ncbybtl pregnvagl jvaqbj dhrfgvba grezvany svther pbaqhpgbe
jurrypunve pbyyrnthr ohggba zbhagnva frdhrapr qvfujnfure guebng pbafrag uryvpbcgre fpbhaqery
thneqvna fhcrevbe yvtugubhfr erhavba pbzcnal gjryir znkvzhz nqinagntr grzcyr oevyyvnapr oevqtr
jneqebor yrnthr arjfcncre qvfpergvba fhcreivfbe qnapre vzvgngvba cnffratre fhesnpr qvftenpr gnetrg
cevapvcny qbyyne erurnefny ohgpure pbzcnavba grfgvzbal rkgerzr cevfbare jbaqreynaq xabjyrqtr
ibpnohynel znfgre cvrepr pubvpr fbzrjurer nffrffzrag nffvtazrag thnenagrr rzcyblrr jnyycncre
srqreny haqrecnagf chavfuzrag sheavgher urnygu puncgre fjrrgarff znantre oebnqpnfg arprffvgl
fubgtha nyybjnapr serrqbz phygher gbzbeebj grpuavpny qnzntr genafcbeg abegurea nvecbeg qvfertneq
bowrpg rkcerffvba tbbqarff cragubhfr fhfcvpvba punzcntar rzcyblre rkrphgvba vaqhfgel rinphngvba
ivbyngvba zvfsbeghar rqhpngvba greebevfz bcvavba freivpr qvpgvbanel pelfgny ivpgbel vawrpgvba
bevtvany oynpxznvy eraqrmibhf vfbyngvba cnenqvfr rkgrafvba pbzcyvzrag genvyre ubfcvgny gryrtencu
abgvpr choyvp cebqhpr qvfnovyvgl pbaprcgvba nygbtrgure purzvfgel vairagbel cebcbfny nqqvgvba
vqragvgl ivyyntr cbrgel rkpyhfvir rabhtu bepurfgen sngure avpxanzr ohssnyb qrsrafr vfynaq jrncba
qnlyvtug funqbj nggragvba pnfvab cevzvgvir abzvangvba nccrny pbagenel qevire ribyhgvba cebgbglcr
friragrra bssrafr svercynpr tenaqfba cbjqre unvephg urzvfcurer gheohyrapr qrnyre gurbel pbairagvba
vagvzngr serapu urfvgngvba cebwrpg pbhagel frafngvba arprffnel yblnygl ersyrpgvba iratrnapr uhagre
nzovgvba eryvtvbhf vzzbegny haqrejbeyq qrcerffvba pbhapvy nhgubevgl genafpevcg cranygl abezny
qvntabfvf pvephf wbheanyvfg cbyvprzna qvssvphygl fvtany ivetva znpuvarel gentrql zhfrhz iruvpyr
svtugre cbffrffvba tveysevraq vasyhrapr nethzrag vagragvba flaqebzr ubevmbagny rkpvgrzrag qvfgerff
npgvba erpbeqre qvfcbfnoyr cubgbtencu furevss qrznaq tbireabe pbzong svsgrra zrqvpny ivqrbgncr
qehtfgber yvoenevna punhssrhe fgbentr bireevqr cbggre pbaphffvba ynhapu pbasvqrapr pbapyhfvba
nppbhag cbffvoyr rfpncr cubravk pbyyrpg vafgehzrag nccebiny qbjagbja nqinapr guerfubyq navzny
ireqvpg fhcrefgne vainfvba narfgurfvn zrffratre greevgbel pbyyvfvba ivfvba npprff havirefr fvzcyr
frnfba ebfrznel nhqvrapr bssvpvny wbhearl fpvrapr ercbeg fgngrzrag snfuvba fuvczrag zhfvpny gbegher
zbirzrag pbhagl cerfvqrag uvfgbel tneontr zrzorefuvc npphfngvba fgergpu cerpvapg bppnfvba
vafgehpgbe pbzzragnel engvbany erwrpgvba pvepyr cnpvsvp inyhnoyr qrivpr jngrezryba cbchynevgl
cnerag erzbgr graqrearff rkcybfvba qrnqyvar jnerubhfr pbzzvggrr punvezna fcrpvsvp erfphr vagreehcg
fbzrobql fnpevsvpr pbzzrepvny zveebe pevfvf gbathr trareny tneqra nffbpvngr bssvpre cynagngvba
yrngure uneqjner qvfpunetr onggnyvba pbeare cbfvgvba orarsnpgbe cneqba friragu pheerag fjrrgurneg
nccynhfr cravpvyyva pyvrag vaivgr fpubby rkcybfvir cngeby ibyhagrre unzohetre urnqnpur pbaqvgvba
perngvba rkcbfher thvqnapr znegva vagrtevgl tbqqrff cnenqr ynaqybeq cnlzrag onfxrg nqivpr yvggyr
vafcrpgbe pnerre gnyrag erprcgvba nyyvtngbe qrfreg onfronyy punzcvba qrfvtare creshzr cevfba
onypbal nccrgvgr pbzcyrk pbzzba zrqvgngvba sevraq ceboyrz zvpebcubar nppbeqnapr znevar ovyyvba
purpxcbvag ryrcunag grpuavpvna jryyvatgba fgrjneqrff urnira fgehpgher rdhvinyrag punenpgre
nepuvgrpg chepunfr vapernfr qngnonfr arcurj nhgbtencu nyyvnapr rkpryyrapr pbhefr ryrpgvba qnatre
rinyhngvba trfgher cebfrphgbe pbhentr fbyqvre arpxynpr zhfpyr zvahgr fbcubzber pryroevgl onegraqre
qverpgbe erfgnhenag vagrefgngr qvzrafvba bkltra obhyrineq pnaqvqngr qrsrafvir frpgvba nffnhyg
rkcrafr eboorel cebongvba cnegare erfbyhgvba nccrnenapr ivfvgbe pbybary pbzcyrkvba obbxfgber
pbirentr rairybcr cnffntr uvtujnl jbefuvc pnggyr xvyyre urnegoernx vagrearg pbagenpgbe cngevbgvfz
vapvqrag npgvivgl onynapr ybpxre crefba pbzcnffvba rssvpvrapl vagrevbe fhofgnapr bowrpgvba fdhrrmr
ninynapur cyngsbez jvaare hzoeryyn oynpxfzvgu rzoenpr cynfgvp vasveznel rkrepvfr juvfxrl oebgure
pngubyvp ubarlzbba noqbzvany svfurezna snagnfl crezvffvba qrchgl gryrivfvba pbaivpgvba qrterr
ernpgvba yvgrengher zrnagvzr fgbznpu pbzzbqber nobegvba obeqre pbhagqbja xvaqarff ertvfgre nirentr
nzohynapr cbfvgvir xvatqbz zbzrag cebcurpl ohfvarff ynjlre tenqhngvba nggenpgvba qbphzrag
fxngrobneq nypbubyvp neznqvyyb nhqvgvba orqebbz pbafhygnag cerpvfvba yviryvubbq srznyr zntvpvna
fpernz jvgarff przrgrel vawhfgvpr cncrejbex gernfher ahzore qrsraqnag cevaprff frffvba fcrrpu
qvfphffvba zvavzhz yrffba wrnybhfl jbaqre jnyyrg vtabenapr jvgpupensg oneorphr pbhegebbz punaary
fghcvqvgl yvtugre erchoyvp ryrira onggyr cbegenvg erfhyg fvtangher becunantr flzcngul punapryybe
pnapry benatr gerngzrag pncnpvgl cflpuvp genssvp terngarff zbgvingvba pbhfva dhnyvgl pbzzvgzrag
fbsgjner unyyryhwnu ivpgvz ragrecevfr qnexarff pbzzvffvba zvffvyr cflpubgvp puvyqubbq zrzbevny
orggre gevttre envaobj jrvtug ehoore frphevgl svatre cflpubybtl cebgrfgnag nggnpx crevzrgre oynaxrg
cnenpuhgr qrpvfvba thvgne vzcerffvba pbzchyfvir nhgbcfl fgengrtl jneenag inzcver nggvghqr
fhofgvghgr cebterff shapgvba sbhagnva qrpbengvba fgebxr vairagvba genafyngbe frperg cbyvpr pbzenqr
obggbz nffvfgnapr rkuvovgvba npprffbel nfgebanhg qvfcynl bssvpr rkrphgvir fragrapr furygre pbhegrfl
punyyratr rzbgvba qrqvpngvba pnovarg cynlre pynffebbz vafvqr erperngvba gbheanzrag rkcrqvgvba
trarengbe zbgure freinag artyvtrapr qrgrpgvir ebhgvar gbvyrg crepragntr cebcbegvba fnyrfzna
erfcbafr pbbcre fragvzrag curabzraba cebqhpg grpuabybtl fvyire senpgher cneyvnzrag cebzbgvba
cebprqher fcnprpensg fubjre rivqrapr snerjryy raguhfvnfz pureel juvfcre shareny anivtngvba
qrfcrengr ubyvqnl zbbayvtug obeqreyvar qvfbeqre nzonffnqbe ivetvavgl yvnovyvgl cebfgvghgr qvivfvba
unccvarff erfragzrag cresrpg ynobengbel cerfvqrapl onggrel ercrng beqvanel haqregnxre erivrj
sbbgntr abegurnfg fcernq gubhfnaq fgehttyr fgerrg onpurybe qvfpbirel nssrpgvba pbzznaqre havirefvgl
puvpxra cebzvfr syvtug hcfgnvef cnffvba sbezre cebivqrapr zbecuvar rkvfgrapr sbeghar cvpgher
ybaryvarff sevraqfuvc yrtraq sbbgonyy pbapergr uheevpnar crevbq fnsrgl ebznagvp boyvtngvba
nggraqnapr angher cerfrapr pbpxgnvy guhaqre tencrsehvg unaqfunxr tenaqpuvyq frangbe jevgre
trarengvba yvcfgvpx snvgushy cebtenz pbbxvr erpbirel pncgnva fubhyqre cernpure qnhtugre guvegl
vafhenapr cebwrpgvba ryrpgevp bccbfvgr nqqvpgvba fhoznevar npprcgnapr rvtugrra fvpxarff sybjre
sryybjfuvc gurencl pbhafrybe zvyyvba znggerff birejrvtug qbzrfgvp qrfvta lrfgreqnl fgenjoreel
anivtngbe pnapre serfuzna oevrspnfr tenirlneq rnegudhnxr nirahr pneqobneq erprag phfgbzre argjbex
cebgrpgvba pvtnerggr fcrpvnyvfg vavgvngvir purzvpny obqlthneq fxvccre nterrzrag zrzbel pbfghzr
qrsvavgvba cbpxrgobbx inyragvar cuvybfbcul cyragl pbasrffvba qrfgval puhepu erghea chzcxva jvagre
pbasrerapr pbebangvba fbzrbar nepuovfubc frzrfgre qbhoyr cergraq xvqanccre erthyne yrpgher
oernxqbja qvfthvfr frpbaq jnvgerff pnyraqne ghegyr pbebare pbhcyr fxryrgba zvenpyr nanylfvf
pneaviny fpengpu bcrengbe qvfpbaarpg zbaxrl arvtuobe oerngu rzonffl nqqerff gjragl aneengbe nonaqba
jrnxarff fhetrel yvoenel pbzchgre erirefr eryrnfr negvyyrel rkgvapgvba cbcpbea juvfgyr znlbaanvfr
oynpxwnpx cnffjbeq qrffreg fhfcrpg pnzcnvta qrgbangvba vafnavgl yvoregl zvyvgnel irtrgnevna cbpxrg
cebcregl bssrafvir zvqavtug pbasyvpg ynhtugre gbhpuqbja fynhtugre
`;
