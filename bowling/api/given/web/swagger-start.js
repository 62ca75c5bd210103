/** @type {(options: object) => unknown} Defined by swagger-ui-bundle.js. */
const startSwaggerUi = Reflect.get(window, "SwaggerUIBundle");

startSwaggerUi({
  url: "/openapi.json",
  dom_id: "#swagger-ui",
  validatorUrl: null, // The default sends the document's address to an outside service.
});
