export function writeOwnEnglish(area: string, folder: string): void;
export function writeGenerated(file: string, text: string): void;
