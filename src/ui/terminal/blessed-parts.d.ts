/** Blessed's type declarations cover only its index. `blessed.ts` gives these parts their types. */
declare module "blessed/lib/*.js";
