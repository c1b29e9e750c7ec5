import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { parseSync, Visitor } from "oxc-parser";
import { globSync } from "tinyglobby";

interface Package {
  folder: string;
  name: string;
  /** What others may import, such as `@wordie/core/coach`. */
  entries: string[];
  declared: string[];
  /** The entries that lead into its `test` folder. */
  forTests: string[];
}

interface Import {
  file: string;
  specifier: string;
}

const CODE = "{packages,apps}/*/**/*.{ts,tsx,mts,js,mjs}";
const NOT_SOURCE = "**/{node_modules,generated,dist,out,fixtures,test-results}/**";

function packagesIn(root: string): Package[] {
  return globSync("{packages,apps,tooling}/*/package.json", { cwd: root }).map((file) => {
    const {
      name,
      exports = {},
      publishConfig,
    } = JSON.parse(readFileSync(join(root, file), "utf8"));
    const namesOf = (paths: object) => Object.keys(paths).map((path) => posix.join(name, path));
    const entries = namesOf(publishConfig?.exports ?? exports);
    const inTests = Object.entries(exports).filter(([, path]) => `${path}`.startsWith("./test/"));
    const forTests = namesOf(Object.fromEntries(inTests));
    return { folder: posix.dirname(file), name, entries, declared: namesOf(exports), forTests };
  });
}

/** Every module that a file names: for its types alone, by `import()`, or as a worker's script. */
function importsOf(root: string, file: string): Import[] {
  const imports: Import[] = [];
  const add = (node: object | null | undefined) => {
    const specifier = node && "value" in node && node.value;
    if (typeof specifier === "string") imports.push({ file, specifier });
  };
  const addSource = ({ source }: { source: object | null }) => add(source);
  const { program, errors } = parseSync(file, readFileSync(join(root, file), "utf8"));
  if (errors[0]) throw new Error(`${file}: ${errors[0].message}`);
  new Visitor({
    ImportDeclaration: addSource,
    ImportExpression: addSource,
    ExportAllDeclaration: addSource,
    ExportNamedDeclaration: addSource,
    TSImportType: addSource,
    NewExpression({ callee, arguments: [first] }) {
      const isWorker = callee.type === "Identifier" && callee.name === "Worker";
      if (isWorker && first?.type === "NewExpression") add(first.arguments[0]);
    },
  }).visit(program);
  return imports;
}

const targetOf = ({ file, specifier }: Import) =>
  specifier.startsWith(".") ? posix.join(posix.dirname(file), specifier) : undefined;

const partOf = (path: string) => path.split("/")[2];
const packageOf = (path: string) => path.split("/", 2).join("/");
const isInternal = (entry: string) => entry.split("/").includes("internal");

function isPublished(one: Import, packages: Package[]): boolean {
  const { file, specifier } = one;
  const target = targetOf(one);
  if (target) {
    // Tests may share what supports them, which no package publishes.
    const amongTests = partOf(file) === "test" && partOf(target) === "test";
    return packageOf(target) === packageOf(file) || amongTests;
  }
  const owner = packages.find(({ name }) => `${specifier}/`.startsWith(`${name}/`));
  if (partOf(file) === "test" && owner?.forTests.includes(specifier)) return true;
  return !owner || (owner.entries.includes(specifier) && !isInternal(specifier));
}

/** For each file or folder, the siblings that it imports, with one import that shows it. */
type Graph = Map<string, Map<string, Import>>;

/** An import joins the two entries of the deepest folder that holds both of its ends. */
function graphOf(imports: Import[]): Graph {
  const graph: Graph = new Map();
  for (const one of imports) {
    const [from, to] = [one.file.split("/"), targetOf(one)?.split("/") ?? []];
    const depth = from.findIndex((name, at) => name !== to[at]) + 1;
    if (partOf(one.file) !== "src" || depth < 4) continue;
    const entryOf = (path: string[]) =>
      path.slice(0, depth).join("/") + (path.length > depth ? "/" : "");
    graph.set(entryOf(from), (graph.get(entryOf(from)) ?? new Map()).set(entryOf(to), one));
  }
  return graph;
}

/** The shortest way from a folder back to itself, as each entry on it and its import of the next. */
function loopFrom(start: string, graph: Graph): [string, Import][] | undefined {
  const ways = new Map<string, [string, Import][]>([[start, []]]);
  for (const [at, way] of ways) {
    for (const [next, one] of graph.get(at) ?? []) {
      if (next === start) return [...way, [at, one]];
      if (!ways.has(next)) ways.set(next, [...way, [at, one]]);
    }
  }
  return undefined;
}

function loopsIn(graph: Graph): string[] {
  const named = new Set<string>();
  return [...graph.keys()].flatMap((start) => {
    const loop = start.endsWith("/") && !named.has(start) && loopFrom(start, graph);
    if (!loop) return [];
    for (const [entry] of loop) named.add(entry);
    const names = [...loop.map(([entry]) => entry), start].map((entry) => posix.basename(entry));
    const lines = loop.map(([, { file, specifier }]) => `\n  ${file} imports ${specifier}`);
    return `Loop in ${posix.dirname(start)}: ${names.join(" > ")}${lines.join("")}`;
  });
}

/** Folders that import each other, and imports of what a package does not publish. */
export function structureFaults(root: string): string[] {
  const packages = packagesIn(root);
  const files = globSync(CODE, { cwd: root, ignore: [NOT_SOURCE, "**/next-env.d.ts"] }).sort();
  const imports = files.flatMap((file) => importsOf(root, file));
  return [
    ...packages
      .flatMap(({ declared }) => declared.filter(isInternal))
      .map((entry) => `Internal entry: ${entry}`),
    ...imports
      .filter((one) => !isPublished(one, packages))
      .map(({ file, specifier }) => `Not published: ${file} imports ${specifier}`),
    ...loopsIn(graphOf(imports)),
  ];
}
