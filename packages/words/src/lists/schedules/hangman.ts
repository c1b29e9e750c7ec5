// Frozen: one word a day from 1 January 2026, in ROT13. Never move a word.
export const schedule: string = `
prageny ynhaqel nppbzcyvpr sbhegu phevbfvgl nygreangr orarsvg angvba trarebfvgl fnzcyr praghel
ryringbe erthyngvba vagreprcg pbzcynvag cynljevtug crqrfgevna vafcrpgvba qvirefvba fvatre vzntvanel
cerwhqvpr cebqhpre erprvcg onyybba nqbcgvba frnepu pbashfvba fjrngre onaxehcgpl rqvgbe cersrerapr
oruvaq nypbuby pbjneq genvgbe snpgbel pbzcnevfba zhfgnpur erterg naabhapre punetr cevivyrtr
ubhfrubyq zngrevny nssnve lryybj pbafhyngr crccrezvag qrfver travhf ivfvgngvba pynffvpny gvpxrg
ubfgvyvgl fpevcg vaqvpgzrag whatyr bcgvba pvivyvna fphycgher cebcntnaqn snpvyvgl erqrzcgvba
vaabprag rkpunatr zhygvcyr negvpyr gebhfref frpergnel yvdhbe qrsrng fgnaqneq bofrffvba znaxvaq
fhccbeg qryvadhrag cnynpr nccebnpu srqrengvba pbaprea znexrg cnggrea inpngvba pbyyrpgvba sengreavgl
onfrzrag grzcbenel frafvgvir pbzcyrgvba nqbyrfprag tenqhngr fravbe pevgvpvfz crbcyr rzcrebe
pbbeqvangr qvtavgl flfgrz gebhoyr nqzvengvba cerfreir xavtug neeviny havsbez fgnoyr envyebnq
rkcerff gryrtenz fvyrapr pbyyrpgbe nffhzcgvba prerzbal pehvfr erfvqrag havirefny vafgvapg
cebsrffvba rknzcyr fvfgre pbagvarag fgeratgu cerffher nhqvgbevhz srfgviny culfvpvna yvsrgvzr
pbhagrff zrffntr orunivbe punaqryvre erfvqrapr abjurer qenjre fxvaal fryrpgvba fbhepr cnffcbeg
pbafcvenpl enqvngvba rfgngr fretrnag oenpryrg nofbyhgr serrmr pbjobl pbafpvrapr cbchyngvba
rapbhagre erpnyy rkprcgvba pbyyncfr ratvarre npgerff pbyyrpgvir nhgbzngvp ernfba fpranevb ratvar
jvguqenjny pevzvany crefbaary rdhvczrag pubpbyngr fgevxr tenivgl yvrhgranag gurngre phfgbql
choyvfure zrqvpvar pbafgnag nggbearl cresrpgvba ragenapr gryrfpbcr cnentencu ohyyrg zvavngher
pbzcner cebsrffbe qvfcngpu rkphfr tbqsngure xvgpura ersrerapr frevrf whiravyr terraubhfr vaqvivqhny
pbagenpg vzcbffvoyr znefuny pbiranag qbpgbe vaabprapr gbbguoehfu fgenvtug nggrzcg punapr fcbgyvtug
creznarag zntnmvar pvgvmra bccbfvgvba rffragvny unyyjnl irtrgnoyr qvaare tnfbyvar fcrpvnygl
pbagrfgnag npnqrzl eribyhgvba jrysner yrnqrefuvc eryvrs fpurqhyr unaqyr cebgbpby obgure fbpvrgl
onetnva snezre erfrnepu vaivgngvba nggraqnag grrantre erfcrpg grpuavdhr vaqvpngvba tngure zbqrea
pnzbhsyntr pubccre frggyr nppbhagnag znfdhrenqr rkunhfgvba rssrpg frcnengr yvzbhfvar pbhafry
glcrjevgre pbaprcg cebgrpgbe oybaqr yvorengvba cevbevgl sbezhyn bcrengvba nqzveny cnpxntr abjnqnlf
whavbe gurngevpny cevapr qvfgnapr qvferfcrpg rgreavgl ovggrearff fcnturggv shtvgvir genafsre
pncvgnyvfg onguebbz qvfpbzsbeg cyngbba zvpebfpbcr fjvgpu pnsrgrevn ovplpyr geniry cngvrapr nhpgvba
fvatyr zrqvpngvba fgnghf nvecynar eriratr fghqrag pbhegubhfr pybfrg npnqrzvp rzretrapl znwbevgl
onfxrgonyy qentba fbyhgvba grnpure fhetrba pbhagre fgerff cvyybj qrzbyvgvba crefhnfvba genqvgvba
obggyr fcrnxre biregvzr pyvavp bhgfvqr synfuyvtug fbhirave nyyrtvnapr oblsevraq ncnegzrag znggre
sbhegrra nafjre pbagrag zrnfher rcvfbqr fghqvb pynffvp qevirjnl fgenatre haqrefghql vafgnapr
qvssrerapr punatr onpxfgntr fvqrjnyx enoovg znwrfgl zvavfgre zntvfgengr pebffebnqf pbyyngreny
grzcgngvba vzcerff napvrag nzzhavgvba erpbeq whfgvpr puvyqovegu irefvba tbireazrag nzraqzrag
novyvgl zbavgbe gbbgucnfgr zrzore pbaarpgvba oernxsnfg frcnengvba pbeevqbe cebsvyr pbyyrtr eryvtvba
cebqhpgvba ohggre whqtzrag pbageby uhznavgl znantrzrag frggyrzrag pncvgny sryybj zvffvba ornhgl
frevny phegnva serdhrapl vafgnag cynarg pyrnenapr zragvba onpxtebhaq cyrnfher pybgurf ragver erjneq
cbyvpl qrcbfvg qrprcgvba pnfgyr artngvir sbejneq cnegevqtr cevinpl fhccre cflpuvngel wbheanyvfz
fvyirejner ntterffvba qvivar raretl tlzanfgvpf ngzbfcurer rzcver cvpavp eryngvir perqvg ratntrzrag
nppvqrag sberurnq cngvrag crefbany guerng gurencvfg graavf bpphcngvba hygvzngr nyzvtugl zbgvir
rssbeg qrgragvba ubzrjbex jrrxraq cbyvgvpvna pneevntr yhttntr fhpprff furcureq ergverzrag
rkcrevzrag punyyratre fcnprfuvc vaterqvrag znpuvar fperra unezbal cenlre pbeerpgvba ntrapl qryvirel
npprag gbavtug pbzzhavgl fhfcrafvba qrfgeblre cevingr pngurqeny cevapvcyr perngher inyyrl cenpgvpr
zrpunavfz fhzzre varivgnoyr cbgragvny pnzren pnecragre frpbaqnel vafgvghgr qrzbpenpl ubarfgl
ernyvgl veengvbany zbgvba negvfg uhfonaq angheny bhgsvg pbaqhpg ybpngvba nvepensg vaghvgvba
erynkngvba rlrjvgarff rkgenpgvba pbzcbhaq pbzsbeg creprag fgngvba cebfcrevgl cynvagvss pbecbeny
pncgher qvfgevpg wnpxrg vagehfvba erchgngvba rkcregvfr jneevbe zhfvpvna nqiragher creprcgvba
snzvyvne fheeraqre nzbhag zrpunavp qryvpvbhf zvpebjnir pbzznaq tnentr ynathntr oveguqnl purrfr
fhvgpnfr gryrcubar vyyarff veerthyne nevguzrgvp vyyhfvba nqncgngvba tragyrzna wrjryel jrypbzr
cnegvphyne tengvghqr bcrengvir dhnegre jrerjbys dhnenagvar ncceragvpr zlfgrel jrngure cerfrag
nffvfgnag pbzznaqnag vairfgzrag ergerng ebbzzngr jnvgre fcrpvny rapelcgvba fuevax fvzhyngvba
erfgenvag cevznel zvqqyr vzcrengvir fdhner zbafgre fnyingvba ercbegre ybofgre rfgvzngr fjnyybj
nhgbzbovyr znqarff cynltebhaq nqzvffvba fnhfntr vagreivrj zbegtntr pbeehcgvba qrcnegzrag fnaqjvpu
cerpnhgvba oevqrfznvq pbapreg nfcveva qlanzvgr yrggre gnggbb cebprff yvsrfglyr yvgvtngvba
nqwhfgzrag qverpgvba fhecevfr znxrhc fbhgurnfg pbagnpg ebpxrg genafcynag sbezngvba urnegorng
haxabja vasbeznag cuneznpvfg erzbir svavfu onggyrfuvc rzcyblzrag fbpvny pragre checbfr pbssrr
zbanfgrel sbhaqngvba cnvagre ghexrl ebznapr rppragevp zbgbeplpyr yvprafr fpnaqny snibevgr fpvragvfg
tbbqolr rkcreg znahfpevcg shgher tnyyrel znffntr yrzbanqr ubfgvyr pbpxebnpu jvaqfuvryq fgneobneq
neebtnapr qvnzbaq fdhveery wbheany ershfr cbyvgvpf erfvfgnapr znfphyvar ovfubc pbagrzcg qvfpvcyvar
zvfgnxr qvfcbfny punzore tneevfba choyvpvgl fcvevghny qrcnegher abgrobbx jrfgrea fcvevg ulcbpevgr
zneevntr pnergnxre jvyqrearff bowrpgvir vzcbegnapr fhowrpg guvegrra qragvfg pbzzrag avtugpyho
fgrnql abafrafr fhafuvar fvkgrra rkcrevrapr pyrnare pbggba pbagnvare yrnqre snvyher sregvyvmre
fheiviny zrnajuvyr qvfnfgre grafvba punevgl nppvqragny eriryngvba angvbany qvibepr pbaterff
nzhfrzrag fzbbgu perngvivgl fvghngvba ubyybj genafvgvba fhttrfgvba fngryyvgr avtugzner rkuvovg
urnqznfgre nsgreabba ncbybtl pregnvagl jvaqbj dhrfgvba grezvany svther pbaqhpgbe jurrypunve
pbyyrnthr cerprqrag ohggba zbhagnva frdhrapr qvfujnfure guebng pbafrag uryvpbcgre fpbhaqery
thneqvna fhcrevbe yvtugubhfr erhavba pbzcnal gjryir znkvzhz nqinagntr grzcyr oevyyvnapr cvarnccyr
oevqtr jneqebor yrnthr arjfcncre qvfpergvba fhcreivfbe qnapre vzvgngvba pncnovyvgl cnffratre
fhesnpr qvftenpr gnetrg cevapvcny qbyyne erurnefny ohgpure pbzcnavba grfgvzbal rkgerzr jbaqreynaq
xabjyrqtr ibpnohynel znfgre pubvpr fbzrjurer nffrffzrag nffvtazrag thnenagrr rzcyblrr jnyycncre
srqreny chavfuzrag sheavgher yhapugvzr urnygu puncgre fjrrgarff znantre oebnqpnfg arprffvgl
nyybjnapr serrqbz phygher gbzbeebj grpuavpny qnzntr genafcbeg abegurea nvecbeg qvfertneq bowrpg
rkcerffvba tbbqarff cragubhfr fhfcvpvba punzcntar rzcyblre vaqhfgel rinphngvba ivbyngvba rkgbegvba
zvfsbeghar rqhpngvba bcvavba freivpr qvpgvbanel pelfgny ivpgbel vawrpgvba bevtvany eraqrmibhf
vfbyngvba cnenqvfr ynaqfpncr rkgrafvba pbzcyvzrag genvyre ubfcvgny gryrtencu abgvpr choyvp srngure
cebqhpr pbaprcgvba purzvfgel vairagbel cebcbfny nqqvgvba vqragvgl ivyyntr cbrgel rkpyhfvir rabhtu
bepurfgen sngure avpxanzr ohssnyb qrsrafr vfynaq jrncba qnlyvtug funqbj nggragvba pnfvab abzvangvba
nccrny pbagenel qevire ribyhgvba cebgbglcr friragrra ybggrel bssrafr svercynpr tenaqfba cbjqre
unvephg urzvfcurer gheohyrapr qrnyre gurbel pbairagvba urfvgngvba cebwrpg pbhagel frafngvba
arprffnel yblnygl ersyrpgvba iratrnapr uhagre nzovgvba eryvtvbhf znaqngbel vzzbegny haqrejbeyq
pbhapvy nhgubevgl genafpevcg cranygl pbzcrgvgbe abezny qvntabfvf pvephf wbheanyvfg cbyvprzna
qvssvphygl fvtany znaare znpuvarel zhfrhz iruvpyr svtugre grzcre cbffrffvba culfvpf tveysevraq
vasyhrapr nethzrag vagragvba flaqebzr ubevmbagny rkpvgrzrag qvfgerff npgvba erpbeqre qvfcbfnoyr
cubgbtencu furevss qrznaq tbireabe pbzong svsgrra zrqvpny gbyrenapr ivqrbgncr qehtfgber yvoenevna
punhssrhe fgbentr bireevqr pbaphffvba ynhapu ertvzrag pbasvqrapr pbapyhfvba fcrpvzra oevqrtebbz
nppbhag cbffvoyr rfpncr cubravk pbyyrpg vafgehzrag nccebiny qbjagbja nqinapr guerfubyq nzngrhe
navzny ireqvpg fhcrefgne vainfvba narfgurfvn zrffratre greevgbel pbyyvfvba ivfvba npprff havirefr
fvzcyr frnfba ebfrznel nhqvrapr bssvpvny wbhearl fpvrapr erfreir ercbeg fgngrzrag snfuvba fuvczrag
zhfvpny zbirzrag pbhagl cerfvqrag uvfgbel tneontr zrzorefuvc npphfngvba fgergpu cerpvapg bppnfvba
vafgehpgbe pbzzragnel engvbany erwrpgvba pvepyr prerzbavny inyhnoyr qrivpr fcrpgnpyr jngrezryba
cbchynevgl cnerag erzbgr graqrearff rkcybfvba nakvrgl qrnqyvar jnerubhfr fbirervta pbzzvggrr
fcrpvsvp erfphr vagreehcg fnpevsvpr pbzzrepvny zveebe pevfvf gbathr trareny tneqra nffbpvngr
bssvpre yrngure pnecrg uneqjner qvfpunetr onggnyvba pbeare cbfvgvba orarsnpgbe cneqba srzvavar
friragu pheerag fjrrgurneg nccynhfr cravpvyyva pyvrag ubpxrl vaivgr fpubby rkcybfvir cngeby
ibyhagrre unzohetre urnqnpur pbaqvgvba perngvba rkcbfher thvqnapr vagrtevgl tbqqrff cnenqr ynaqybeq
cnlzrag onfxrg nqivpr yvggyr vafcrpgbe fhatynffrf pnerre oynpxbhg gnyrag erprcgvba nyyvtngbe qrfreg
onfronyy punzcvba qrfvtare creshzr cevfba onypbal nccrgvgr pbzcyrk pbzzba zrqvgngvba sevraq ceboyrz
zvpebcubar nppbeqnapr znevar ovyyvba purpxcbvag ryrcunag cbgngb grpuavpvna urnira fgehpgher
rdhvinyrag punenpgre nepuvgrpg chepunfr vapernfr qngnonfr arcurj nhgbtencu nyyvnapr rkpryyrapr
pbhefr ryrpgvba qnatre rinyhngvba trfgher cebfrphgbe pbhentr fbyqvre arpxynpr zhfpyr zvahgr
fbcubzber pryroevgl onegraqre qverpgbe erfgnhenag fhayvtug vagrefgngr qvzrafvba bkltra obhyrineq
pnaqvqngr qrsrafvir fpvffbef frpgvba rkcrafr eboorel cebongvba cnegare erfbyhgvba nccrnenapr
ivfvgbe pbzcyrkvba oyhroreel obbxfgber pbirentr rairybcr cnffntr uvtujnl jbefuvc pbzrql pnggyr
urnegoernx pbagenpgbe cngevbgvfz vapvqrag npgvivgl onynapr ybpxre crefba pbzcnffvba rssvpvrapl
vagrevbe fhofgnapr bowrpgvba fdhrrmr ninynapur cyngsbez jvaare hzoeryyn vafhyg zvyyvzrgre
oynpxfzvgu rzoenpr fgngvfgvpf pvephvg cynfgvp vasveznel crezvg rkrepvfr juvfxrl oebgure ubarlzbba
noqbzvany svfurezna snagnfl crezvffvba qrchgl rpbabzvpf gryrivfvba pbaivpgvba qrterr ernpgvba
yvgrengher zrnagvzr fgbznpu pbzzbqber obeqre pbhagqbja xvaqarff ertvfgre nirentr nzohynapr cbfvgvir
xvatqbz zbzrag cebcurpl ohfvarff ynjlre tenqhngvba nggenpgvba qbphzrag fxngrobneq neznqvyyb
nhqvgvba orqebbz pbafhygnag cerpvfvba yviryvubbq zntvpvna flagurgvp fpernz jvgarff vawhfgvpr crnahg
cncrejbex gernfher ahzore qrsraqnag cevaprff frffvba fcrrpu qvfphffvba zvavzhz yrffba wrnybhfl
jbaqre jnyyrg checyr vtabenapr jvgpupensg oneorphr pbhegebbz punaary erchoyvp ryrira onggyr
cbegenvg erfhyg fvtangher becunantr flzcngul punapryybe pnapry benatr gerngzrag pncnpvgl cflpuvp
genssvp terngarff zbgvingvba pbhfva dhnyvgl pbzzvgzrag fbsgjner unyyryhwnu ragrecevfr qnexarff
pbzzvffvba zngevzbal zvffvyr puvyqubbq zrzbevny gevttre envaobj jrvtug ehoore arrqyr frphevgl
svatre cflpubybtl nggnpx crevzrgre oynaxrg cnenpuhgr qrpvfvba thvgne vzcerffvba pbzchyfvir fgengrtl
jneenag inzcver nggvghqr fhofgvghgr cebterff shapgvba sbhagnva qrpbengvba vairagvba genafyngbe
frperg cbyvpr pbzenqr obggbz nffvfgnapr rkuvovgvba npprffbel nfgebanhg qvfcynl bssvpr bccbarag
rkrphgvir fragrapr furygre pbhegrfl punyyratr rzbgvba qrqvpngvba pnovarg npgvir cynlre pynffebbz
vafvqr erperngvba gbheanzrag rkcrqvgvba trarengbe zbgure freinag artyvtrapr qrgrpgvir ebhgvar
crepragntr cebcbegvba fnyrfzna erfcbafr fnvybe fragvzrag curabzraba cebqhpg fbppre grpuabybtl
fvyire senpgher cneyvnzrag cebzbgvba cebprqher fcnprpensg fubjre rivqrapr snerjryy raguhfvnfz
pureel juvfcre anivtngvba qrfcrengr ubyvqnl zbbayvtug obeqreyvar qvfbeqre nzonffnqbe yvnovyvgl
ubzrynaq qvivfvba unccvarff erfragzrag cresrpg ynobengbel cerfvqrapl onggrel ercrng beqvanel erivrj
sbbgntr abegurnfg fcernq gubhfnaq fgehttyr fgerrg onpurybe qvfpbirel nssrpgvba pbzznaqre havirefvgl
puvpxra cebzvfr syvtug hcfgnvef cnffvba sbezre unzzre fcevatgvzr gbonppb cebivqrapr rkvfgrapr
sbeghar cvpgher ybaryvarff sevraqfuvc yrtraq sbbgonyy pbapergr uheevpnar crevbq fnsrgl ebznagvp
boyvtngvba chefhvg nggraqnapr angher cerfrapr pbpxgnvy guhaqre tencrsehvg unaqfunxr tenaqpuvyq
frangbe jevgre trarengvba yvcfgvpx snvgushy cebtenz pbbxvr erpbirel pncgnva fubhyqre cernpure
qnhtugre guvegl vafhenapr cebwrpgvba ryrpgevp fcrpvrf bccbfvgr fhoznevar npprcgnapr rvtugrra
fvpxarff sybjre sryybjfuvc gurencl pbhafrybe zvyyvba znggerff znenguba qbzrfgvp qrfvta lrfgreqnl
fgenjoreel anivtngbe serfuzna oevrspnfr rnegudhnxr nirahr pneqobneq erprag phfgbzre argjbex
cebgrpgvba pvtnerggr fcrpvnyvfg vavgvngvir pheevphyhz purzvpny obqlthneq fxvccre nterrzrag zrzbel
pbfghzr qrsvavgvba cbpxrgobbx inyragvar cuvybfbcul cyragl pbasrffvba qrfgval puhepu erghea chzcxva
jvagre pbasrerapr pbebangvba fbzrbar nepuovfubc frzrfgre qbhoyr cergraq erthyne yrpgher oernxqbja
qvfthvfr frpbaq jnvgerff pnyraqne ghegyr pbhcyr fxryrgba zvenpyr nanylfvf pneaviny fpengpu bcrengbe
qvfpbaarpg zbaxrl arvtuobe oerngu rzonffl nqqerff gjragl aneengbe nonaqba jrnxarff qvfpbhag yvoenel
pbzchgre erirefr eryrnfr negvyyrel rkgvapgvba cbcpbea juvfgyr znlbaanvfr ryrzrag oynpxwnpx
vagrafvgl cnffjbeq qrffreg pnzcnvta qrgbangvba yvoregl zvyvgnel qryrtngvba irtrgnevna cbpxrg
cebcregl bssrafvir zvqavtug pbasyvpg ynhtugre gbhpuqbja ghaary
`;
