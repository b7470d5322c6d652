// The kinds of import that client-web/build/plugins.mjs adds.

declare module "icon:*" {
  const outline: string;
  export default outline;
}

declare module "all:features" {
  const features: import("@/shell/feature").Feature[];
  export default features;
}

declare module "*?worker" {
  const address: string;
  export default address;
}

declare module "*.css";
