// `npm start`: gets the command ready, then becomes it. npm runs scripts in the package's folder, so this
// goes back to where the user was, for the sake of the paths that they type.
await import("./ready.js");
process.chdir(process.env.INIT_CWD ?? ".");
await import(new URL("../dist/node/hindsight.js", import.meta.url).href);

export {};
