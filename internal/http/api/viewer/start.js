/** @type {(options: Record<string, unknown>) => void} */
const showReference = Reflect.get(window, "SwaggerUIBundle");

showReference({
  url: "/openapi.yaml",
  dom_id: "#reference",
  deepLinking: true,
  displayOperationId: true,
  validatorUrl: null, // it would send the document's address to another host
});
