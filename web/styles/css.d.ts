// esbuild bundles style sheets; they export nothing.
declare module "*.css";
