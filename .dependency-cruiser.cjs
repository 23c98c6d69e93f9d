// Imports point down this list of layers. docs/architecture.md has the diagram.
const LAYERS = [
  ["extension/", "web/", "src/cli/"],
  ["src/agents/"],
  ["ui/", "src/index\\.ts", "src/library/"],
  ["src/play/"],
  ["src/language/", "src/platform/"],
  ["src/runtime/", "src/report/"],
  ["src/document/"],
  ["src/puzzles/"],
  ["src/parse/", "src/search/", "src/render/", "src/picture/"],
  ["src/core/", "src/i18n/"],
];

const forbid = (name, from, to) => ({ name, severity: "error", from, to });
const anyOf = (paths) => `^(${paths.join("|")})`;
const FACADES = [
  "src/(document|language|play)/index\\.ts",
  "src/document/picture\\.ts",
  "src/i18n/translate\\.ts",
  "src/platform/browser/",
];
const SEARCH_CODE = "^src/(search/|puzzles/(solvers\\.ts|shared/analysis/|[^/]+/(solver|design)/))";

module.exports = {
  forbidden: [
    forbid("no-cycle", {}, { circular: true }),
    ...LAYERS.slice(1).map((layer, index) =>
      forbid("imports-point-down", { path: anyOf(layer) }, { path: anyOf(LAYERS.slice(0, index + 1).flat()) }),
    ),
    forbid(
      "fronts-are-separate",
      { path: "^(extension|web|src/cli)/" },
      { path: "^(extension|web|src/cli)/", pathNot: "^$1/" },
    ),
    forbid("the-page-uses-the-facades", { path: "^web/" }, { path: "^src/", pathNot: anyOf(FACADES) }),
    forbid(
      "families-are-separate",
      { path: "^src/puzzles/([^/]+)/" },
      { path: "^src/puzzles/", pathNot: "^src/puzzles/($1|shared)/" },
    ),
    forbid(
      "families-are-reached-through-the-list",
      { path: "^(src|ui|web|extension)/", pathNot: "^src/puzzles/" },
      { path: "^src/puzzles/[^/]+/", pathNot: "^src/puzzles/shared/" },
    ),
    forbid("kinds-load-no-solver", { path: "^src/puzzles/index\\.ts$" }, { path: SEARCH_CODE, reachable: true }),
    forbid("only-the-extension-knows-vscode", { pathNot: "^extension/" }, { path: "^vscode$|@types/vscode/" }),
    forbid("only-the-platform-knows-node", { pathNot: "^src/(platform/node|cli)/" }, { dependencyTypes: ["core"] }),
    forbid("generic-searches-know-no-puzzle", { path: "^assembly/search/" }, { path: "^assembly/puzzles/" }),
    forbid(
      "modules-are-separate",
      { path: "^assembly/puzzles/([^/]+)/" },
      { path: "^assembly/puzzles/", pathNot: "^assembly/puzzles/$1/" },
    ),
  ],
  options: { tsPreCompilationDeps: true, doNotFollow: { path: "node_modules" } },
};
