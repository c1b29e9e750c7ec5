export function writeGenerated(file: string, text: string): void;
export function compileMessages(source: string, output: string): void;
