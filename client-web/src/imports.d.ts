// The kinds of import that client-web/build/plugins.mjs adds.

declare module "icon:*" {
  const outline: string;
  export default outline;
}

declare module "*?worker" {
  const address: string;
  export default address;
}

declare module "*.css";
