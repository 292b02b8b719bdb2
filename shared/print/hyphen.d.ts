// Node resolves no folder import, and the package's types know only that form.
declare module 'hyphen/fr/index.js' {
  import * as french from 'hyphen/fr'
  export default french
}
