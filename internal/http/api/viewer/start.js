/** @type {(options: Record<string, unknown>) => {preauthorizeApiKey: (scheme: string, key: string) => void}} */
const showReference = Reflect.get(window, "SwaggerUIBundle");

/**
 * Only the demo answers. Its examples then name things that exist, and are sent with its keys.
 * @type {{partnerCode: string, keys: Record<string, string>} | undefined}
 */
const samples = await fetch("/docs/samples").then((reply) => (reply.ok ? reply.json() : undefined), () => undefined);

/** Each press of Execute is a new request, unless its key was typed. @param {{headers: Record<string, string>}} request */
function withFreshKey(request) {
  if (request.headers["Idempotency-Key"] === "a-new-random-value") request.headers["Idempotency-Key"] = crypto.getRandomValues(new Uint32Array(4)).join("-");
  return request;
}

/** @param {{url: string, text: string}} reply */
function withSamples(reply) {
  if (samples && reply.url.endsWith("/openapi.yaml")) reply.text = reply.text.replace(/\bptn_[a-z0-9]{20,}/g, samples.partnerCode);
  return reply;
}

const reference = showReference({
  url: "/openapi.yaml",
  dom_id: "#reference",
  deepLinking: true,
  displayOperationId: true,
  defaultModelsExpandDepth: 0, // hundreds of schemas would slow the page, and each operation shows its own
  validatorUrl: null, // it would send the document's address to another host
  requestInterceptor: withFreshKey,
  responseInterceptor: withSamples,
  onComplete: () => Object.entries(samples?.keys ?? {}).forEach(([scheme, key]) => reference.preauthorizeApiKey(scheme, key)),
});

document.getElementById(samples ? "demo" : "keys")?.removeAttribute("hidden");
