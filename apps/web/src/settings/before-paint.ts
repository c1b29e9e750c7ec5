/** Runs in the page's head, so that a chosen theme never flashes the other one first. */
export const BEFORE_PAINT = `try{const{theme,highContrast,gentle}=JSON.parse(localStorage.getItem("wordie:appearance"));Object.assign(document.documentElement.dataset,{theme,highContrast,gentle})}catch{}`;
