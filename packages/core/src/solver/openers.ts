// Written by tooling/openers.ts: strong first guesses for the built-in lists, best first.

/** By rule, mode and length, and again for weighted secrets. Strict mode uses those of hard mode. */
export const OPENERS: Record<string, string> = {
  "wordle free 4": "teld delt rent lant pelt melt dalt last",
  "wordle free 5": "trace reast slane crane slate crate salet carle",
  "wordle free 6": "carnet ratine satire cantle santir saltie salter cartel",
  "wordle free 7": "saltire saltine carline cortile ratline saltier tacrine realist",
  "wordle free 8": "calorise soterial ceratins carotins calorist moralise notarise serotine",
  "wordle free 9":
    "cartelise narcotise crotaline coastline mortalise cerealist lacertine anoretics",
  "wordle free 10":
    "centralise porcelains mercantile centralism centralist alpestrine recountals lacustrine",
  "wordle free 11":
    "peculiarise tropicalise meteoritics democratise temporalise decretalist modernities certainties",
  "wordle hard 4": "limp plot tarp trim tamp prom trip part",
  "wordle hard 5": "leant slant palet salet least clast lance plate",
  "wordle hard 6": "cantle cartel tarcel castle relist cartes secant tarsel",
  "wordle hard 7": "saltire cortile realist saltier cartels persalt slatier parties",
  "wordle hard 8": "calorise soterial ceratins carotins calorist sortance moralise notarise",
  "wordle hard 9":
    "cartelise narcotise crotaline coastline mortalise cerealist lacertine anoretics",
  "wordle hard 10":
    "centralise porcelains mercantile centralism centralist alpestrine recountals lacustrine",
  "wordle hard 11":
    "peculiarise tropicalise meteoritics democratise temporalise decretalist modernities certainties",
  "durdle free 4": "tale salt tare pale last dale late teal",
  "durdle free 5": "reast trace crane crate slane salet slate carte",
  "durdle free 6": "carnet ratine santir satire saltie cantle cartel salter",
  "durdle free 7": "saltine saltire cortile ratline carline tacrine saltier realist",
  "durdle free 8": "calorise soterial ceratins carotins notarise moralise calorist doctrine",
  "durdle free 9":
    "narcotise crotaline mortalise coastline anoretics saprolite patronise marlstone",
  "durdle free 10":
    "porcelains centralism recountals lacustrine cartophile palustrine corelating productile",
  "durdle free 11":
    "customarily camerlingos declinators percolating speculation tropicalise sporulative prelocating",
  "durdle hard 4": "salt last lest slat tels tare pale tear",
  "durdle hard 5": "slate salet reast trace slane least crate leant",
  "durdle hard 6": "saltie satire carnet santir ratine cantle cartel cartes",
  "durdle hard 7": "saltire saltine cortile realist saltier cartels pantile saltern",
  "durdle hard 8": "calorise soterial ceratins calorist carotins moralise sortance notarise",
  "durdle hard 9":
    "narcotise crotaline mortalise coastline anoretics saprolite patronise marlstone",
  "durdle hard 10":
    "porcelains centralism recountals lacustrine cartophile palustrine corelating productile",
  "durdle hard 11":
    "customarily camerlingos declinators percolating tropicalise sporulative prelocating speculation",
  "wordle free 5 weighted": "slate salet slane torse reast carle crane carte",
  "wordle hard 5 weighted": "salet least teals slane stale taels tales dealt",
};
