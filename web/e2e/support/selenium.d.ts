// Node.js imports these folders only by their index files, which the package of types lacks.

declare module 'selenium-webdriver/http/index.js' {
  export * from 'selenium-webdriver/http';
}

declare module 'selenium-webdriver/remote/index.js' {
  export * from 'selenium-webdriver/remote';
}
