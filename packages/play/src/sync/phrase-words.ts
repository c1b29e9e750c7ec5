/**
 * Frozen: a phrase is checked by its words' places here. They are common secrets of six letters, of
 * which no two differ by one letter or by a swap of two, so a slip never makes another of them.
 */
export const PHRASE_WORDS = /* @__PURE__ */ `
aboard abroad absent absorb absurd accept access accord accuse across action active actual adjust
admire advice afford afloat agency agenda airway almond almost ambush amount amulet anchor animal
annual answer anthem anyhow anyone anyway apiece appear arcade archer arctic armory around arrive
artery artist ascend ashore asleep aspect assess assign assist assume astray atomic attain attend
attire august author autumn avatar avenue awaken backup badger bakery ballad ballot bamboo banana
bandit banter barber barely barrel basket battle bazaar beacon beaten beauty beaver become beetle
before behave behind behold belong benign beside bestow beware beyond bidder binary birdie bishop
bitten bleach blonde blouse blurry boiler boldly bonnet boogie border borrow bottom bought bounce
brainy branch brandy brazen breath bridal bridge bright broken bronze brooch bubble bucket buckle
budget buffet bumper bundle bunker burden bureau burger butter button buzzer bypass calmly camera
camper canary cancel candid canine cannon canopy carbon career carpet carrot casino castle casual
catchy caught caviar cavity celery cellar cement cereal change chapel chatty cheeky cheese cherry
chilly choice choose chosen cinema cipher circle classy clause clever client clinic closet cloudy
clumsy clutch cocoon coffee cognac colder colony column combat comedy commit common compel comply
consul convoy cookie cooler copper corner cosmic cotton county couple coupon course cousin covert
cowboy coyote cradle crafty cranky crater creamy create credit crispy critic cruise crummy crunch
cuckoo cuddle curfew custom cutest damage damsel danger darker debate decent decide deeply defeat
defend define degree delete demand denial depart deploy deputy desert design desire detail detect
detour device devote diesel differ digest digger dinner direct disarm divert divine doctor dollar
domain domino donate dosage double dragon drawer dreary dredge driver edible editor effect effort
eighth either eleven elixir embark emerge empire employ encore energy engage engine enlist enough
ensign ensure entire entity equity errand escape estate esteem eureka evenly evolve excess excite
excuse exhale exotic expand expect export expose extend fabric facade factor fairly falcon fallen
family fasten father fathom faucet faulty feeble feisty ferret fiasco fierce figure filter finale
finest finger finish firmly flashy flight flower fluent fluffy follow forbid forest forget format
former fossil fourth freely freeze frenzy friend fringe frozen fuller fusion futile future gadget
galaxy gallon gamble garage garden garlic garret gentle giggle gladly glance glitch global gloomy
gobble goblin golden gospel gossip govern granny grease greedy grieve groove growth grudge grumpy
guinea guitar hacker hamlet hammer handle hangar happen hardly hassle hazard health hearty heater
heaven hectic helium helmet helper herald hereby heroic hiccup hidden highly hippie hockey holdup
homage honest hoodie hooray horrid hostel hotter hugely humane humble hungry hunter hurdle hurrah
hustle hybrid ignite ignore immune impact import impose income indoor induce infant inform inhale
insect inside insist intact intake intend intern invade invest invite invoke ironic island itself
jacket jaguar joyful jungle junior karate keeper kicker kidney kimono kinder kindly knight ladder
laptop larger lately latest launch laurel lawful lawyer layout leader league ledger legacy legend
length lesser lesson letter liable likely lineup liquid listen little loathe locate locker lockup
loosen louder loudly lounge lovely lowest luxury magnet maiden mainly makeup malice mammal manage
manner mantle mantra manual marble margin marine market marvel mascot matrix matron matter mayday
mayhem meadow medium melody member memory menace mentor merely merger meteor method midday middle
mighty minute mirror mishap mobile modern modest modify module molten moment monkey morale mortal
mostly mother motion motive mousse muffin murmur muscle museum muster mutiny mutual muzzle myrtle
myself mystic napkin narrow nation nature nearer nearly nectar needle nephew neural newbie newest
nicely nicest nickel ninety noodle normal notary notice notify nugget number object oblige obtain
occupy offend office oldest online opener openly oppose option oracle orange orchid ordeal origin
outfit outlaw outlet output outrun overdo overly oxygen oyster palace parade parcel pardon parent
partly pastor pastry patrol payoff peanut pencil people pepper period perish permit person phrase
pickle pickup picnic pigeon pillar pillow pirate planet plasma player please pledge plenty plunge
pocket poetic poetry pointy police polish pollen poorer poorly possum postal poster potato potent
powder praise preach prefer pretty priest primal prince profit prompt pronto proper proven psyche
public puppet purity purple pursue quaint quarry quirky rabbit radish random rascal ravine really
reaper reason reborn recall recess recipe reckon record redeem reduce refill reflex reform refund
refuse regime region regret reject rejoin relate relief relish remain remake remark remedy remind
remove reopen repair repeat replay report rescue resent resist result resume retire return reveal
review revive revolt reward rhythm ribbon richer ritual robust rodent roller rotate rubber rudder
runner runway rustic saddle safari safest safety sailor salami salary saline salmon salute saucer
savior scarce scheme school scrape screen script search second secret sector secure seeker seldom
select selfie seller senate senior sequel serene serial sermon server sesame settle severe shabby
shadow shaggy shaken shaman shield shiver shogun should shovel shower shrewd shrimp shrink signal
silent silver simple single sister sketch skinny sleepy sleeve sleigh slogan sloppy slowly smoker
smooth snappy snatch sneaky sneeze soccer social sodium softer softly solace solely solemn soothe
speech speedy sphere spider spinal spirit splash spleen spoken sponge spooky spouse spread sprint
sprout sprung square squash squeal stable stance static statue steady stereo sticky stingy stolen
stormy strain strand streak street stress strict strike stroll strong struck studio stuffy sturdy
submit subtle subway sudden sultan summer summon sundae sunset superb supper supply surely survey
switch symbol system tablet tackle tactic talent taller tanker target tattoo tavern techno temper
temple tenant tender tenure theory thirst thirty though thrash thread thrill thrive throat throne
thrown thrust ticket timber tissue tomato tongue touchy toward trader trance travel treaty trendy
tricky triple trivia trophy troupe tunnel turkey turtle tuxedo twelve twenty tyrant unable undone
uneasy unfair unfold unique unison unjust unkind unless unlike unload unlock unpack unpaid unreal
unrest unsafe unseen untrue unwell upbeat update uphill uphold uproar upside uptown upward urgent
useful utmost vacant vacate vacuum valley vanish vanity velvet vendor verbal verify vessel viewer
violet violin virtue vision visual volume vortex voyage waffle wallet walnut warmer warmth washer
weaker weasel weekly weight whoosh wildly window winter wisdom wisely within wizard wonder wooden
worker worthy wraith wrench writer yellow yogurt zodiac zombie
`
  .trim()
  .split(/\s/);
