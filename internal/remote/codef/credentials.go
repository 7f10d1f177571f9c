package codef

import "context"

// CheckCredentials asks for a token. It touches no bank, and so uses none of the quota.
func (c *Client) CheckCredentials(ctx context.Context) error {
	_, err := c.fetchToken(ctx)
	return err
}
