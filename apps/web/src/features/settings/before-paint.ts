import { LANGUAGES } from "@wordie/core/rules";

const THEME = `try{const{theme,highContrast,gentle}=JSON.parse(localStorage.getItem("wordie:appearance"));Object.assign(document.documentElement.dataset,{theme,highContrast,gentle})}catch{}`;

/** A first visit takes the browser's language. Anyone who has played here is only offered it. */
const GREETING = `try{const l=navigator.languages.map(l=>l.split("-")[0]).find(l=>${JSON.stringify(LANGUAGES)}.includes(l));l&&l!="en"&&!Object.keys(localStorage).some(k=>k.startsWith("wordie:"))&&localStorage.setItem("wordie:language",JSON.stringify({language:l,guessed:true}))}catch{}`;

const LANGUAGE = `{let s;try{s=JSON.parse(localStorage.getItem("wordie:language"))}catch{}document.documentElement.lang=[s?.interface,new URLSearchParams(location.search).get("language"),s?.language,"en"].find(l=>${JSON.stringify(LANGUAGES)}.includes(l))}`;

/** Hosts serve `//coach/` as `/coach/`, but Next would take that path for the name of another host. */
const PATH = `if(location.pathname.includes("//")){const u=new URL(location);u.pathname=u.pathname.replace(/[/]+/g,"/");history.replaceState(history.state,"",u)}`;

/** Runs in the page's head, so that a chosen theme or language never flashes the other one first. */
export const BEFORE_PAINT = PATH + THEME + GREETING + LANGUAGE;
