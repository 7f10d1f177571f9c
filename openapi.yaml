components:
  schemas:
    Account:
      additionalProperties: false
      properties:
        accountNumber:
          description: Digits only in replies; hyphens and spaces are accepted.
          examples:
            - "110123456789"
          type: string
        bankCode:
          description: The bank's four-digit code; three digits are accepted.
          examples:
            - "0088"
          type: string
        holderName:
          examples:
            - 홍길동
          type: string
      required:
        - bankCode
        - accountNumber
        - holderName
      type: object
    Action:
      additionalProperties: false
      properties:
        action:
          examples:
            - partner.update
          type: string
        actor:
          examples:
            - operator:back office
          type: string
        createdAt:
          format: date-time
          type: string
        detail:
          type: string
        subject:
          description: The code of what it concerned, or empty.
          type: string
      required:
        - actor
        - action
        - subject
        - detail
        - createdAt
      type: object
    ActionList:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Action"
          type: array
        nextCursor:
          description: Pass it as cursor for the next page. Null on the last page.
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
      type: object
    ActiveOrder:
      additionalProperties: false
      properties:
        amountKrw:
          format: int64
          type: integer
        code:
          type: string
      required:
        - code
        - amountKrw
      type: object
    Alert:
      additionalProperties: false
      properties:
        code:
          type: string
        createdAt:
          format: date-time
          type: string
        kind:
          examples:
            - LP_DOWN
          type: string
        message:
          type: string
        resolvedAt:
          format: date-time
          type:
            - string
            - "null"
        subject:
          description: The code of what it is about, or empty.
          type: string
      required:
        - code
        - kind
        - subject
        - message
        - resolvedAt
        - createdAt
      type: object
    AlertList:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Alert"
          type: array
        nextCursor:
          description: Pass it as cursor for the next page. Null on the last page.
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
      type: object
    Block:
      additionalProperties: false
      properties:
        byOperator:
          description: A partner cannot lift the operator's block, or read its reason.
          type: boolean
        createdAt:
          format: date-time
          type: string
        partnerUserId:
          examples:
            - user-1001
          type: string
        reason:
          type: string
      required:
        - partnerUserId
        - byOperator
        - reason
        - createdAt
      type: object
    BlockList:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Block"
          type: array
        nextCursor:
          description: Pass it as cursor for the next page. Null on the last page.
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
      type: object
    BlockReason:
      additionalProperties: false
      properties:
        reason:
          description: Never shown to the user.
          type: string
      type: object
    Buyer:
      additionalProperties: false
      properties:
        partnerUserId:
          examples:
            - user-2001
          type: string
        payerName:
          description: The name on the buyer's bank account, which the partner has verified.
          examples:
            - 김민수
          type: string
      required:
        - partnerUserId
        - payerName
      type: object
    ChangedPartner:
      additionalProperties: false
      properties:
        allowedOrigins:
          description: The sites that may embed the widget, such as https://shop.example.
          items:
            type: string
          maxItems: 20
          type: array
        crossMatching:
          description: At first false. Only a family's root counts.
          type: boolean
        fallbackAccount:
          additionalProperties: false
          description: Null removes it.
          properties:
            accountNumber:
              description: Digits only in replies; hyphens and spaces are accepted.
              examples:
                - "110123456789"
              type: string
            bankCode:
              description: The bank's four-digit code; three digits are accepted.
              examples:
                - "0088"
              type: string
            holderName:
              examples:
                - 홍길동
              type: string
          required:
            - bankCode
            - accountNumber
            - holderName
          type:
            - object
            - "null"
          x-go-type: Account
          x-omitempty: true
        feeBps:
          description: At first 0.
          format: int32
          maximum: 10000
          minimum: 0
          type: integer
        lpEnabled:
          description: At first false.
          type: boolean
        name:
          type: string
        p2pEnabled:
          description: At first true. Turning it off stops new legs only.
          type: boolean
        parentCode:
          description: Joins that partner's family. Null leaves it.
          type:
            - string
            - "null"
          x-omitempty: true
        signInUrl:
          description: Where a link sends a buyer who must sign in first.
          examples:
            - https://shop.example/sign-in
          type: string
      type: object
    Key:
      additionalProperties: false
      properties:
        apiKey:
          description: Shown once, in the reply that creates it.
          type: string
        code:
          type: string
        createdAt:
          format: date-time
          type: string
        hint:
          description: The key's last four characters.
          type: string
        name:
          examples:
            - production
          type: string
        revokedAt:
          format: date-time
          type:
            - string
            - "null"
      required:
        - code
        - name
        - hint
        - revokedAt
        - createdAt
      type: object
    KeyList:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Key"
          type: array
        nextCursor:
          description: Pass it as cursor for the next page. Null on the last page.
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
      type: object
    Member:
      additionalProperties: false
      properties:
        accountNumber:
          description: Left out of lists and events.
          examples:
            - "110123456789"
          type: string
        bankCode:
          description: Left out of lists and events.
          examples:
            - "0088"
          type: string
        confirmMode:
          enum:
            - MANUAL
            - AUTO
          type: string
        createdAt:
          format: date-time
          type: string
        name:
          examples:
            - 홍길동
          type: string
        partnerUserId:
          examples:
            - user-1001
          type: string
        pauseAt:
          description: When the seller will be paused, unless they place an order or resume first.
          format: date-time
          type:
            - string
            - "null"
        telegramChatId:
          type: string
        tradingStatus:
          enum:
            - ACTIVE
            - PAUSED
          type: string
      required:
        - partnerUserId
        - name
        - telegramChatId
        - tradingStatus
        - confirmMode
        - pauseAt
        - createdAt
      type: object
    MemberDetails:
      additionalProperties: false
      properties:
        accountNumber:
          description: Hyphens and spaces are accepted.
          examples:
            - 110-123-456789
          type: string
        bankCode:
          description: The bank's code, in three or four digits.
          examples:
            - "0088"
          type: string
        name:
          description: The account holder's name, as the bank has it.
          examples:
            - 홍길동
          type: string
        telegramChatId:
          anyOf:
            - format: int64
              type: integer
            - type: string
          description: A Telegram chat's id, or a channel's @name.
          x-go-type: string
      required:
        - name
        - bankCode
        - accountNumber
      type: object
    MemberList:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Member"
          type: array
        nextCursor:
          description: Pass it as cursor for the next page. Null on the last page.
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
      type: object
    NewKey:
      additionalProperties: false
      properties:
        name:
          description: What the key is for.
          examples:
            - production
          type: string
      type: object
    NewPartner:
      additionalProperties: false
      properties:
        allowedOrigins:
          description: The sites that may embed the widget, such as https://shop.example.
          items:
            type: string
          maxItems: 20
          type: array
        crossMatching:
          description: At first false. Only a family's root counts.
          type: boolean
        fallbackAccount:
          additionalProperties: false
          description: Null removes it.
          properties:
            accountNumber:
              description: Digits only in replies; hyphens and spaces are accepted.
              examples:
                - "110123456789"
              type: string
            bankCode:
              description: The bank's four-digit code; three digits are accepted.
              examples:
                - "0088"
              type: string
            holderName:
              examples:
                - 홍길동
              type: string
          required:
            - bankCode
            - accountNumber
            - holderName
          type:
            - object
            - "null"
          x-go-type: Account
          x-omitempty: true
        feeBps:
          description: At first 0.
          format: int32
          maximum: 10000
          minimum: 0
          type: integer
        lpEnabled:
          description: At first false.
          type: boolean
        name:
          examples:
            - 한빛상점
          type: string
        p2pEnabled:
          description: At first true. Turning it off stops new legs only.
          type: boolean
        parentCode:
          description: Joins that partner's family. Null leaves it.
          type:
            - string
            - "null"
          x-omitempty: true
        signInUrl:
          description: Where a link sends a buyer who must sign in first.
          examples:
            - https://shop.example/sign-in
          type: string
      required:
        - name
      type: object
    NewToken:
      additionalProperties: false
      properties:
        name:
          description: What the action log will call its bearer.
          examples:
            - back office
          type: string
      required:
        - name
      type: object
    OperatorToken:
      additionalProperties: false
      properties:
        code:
          type: string
        createdAt:
          format: date-time
          type: string
        hint:
          description: The token's last four characters.
          type: string
        name:
          description: What the action log calls its bearer.
          examples:
            - back office
          type: string
        revokedAt:
          format: date-time
          type:
            - string
            - "null"
        token:
          description: Shown once, in the reply that creates it.
          type: string
      required:
        - code
        - name
        - hint
        - revokedAt
        - createdAt
      type: object
    OperatorTokenList:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/OperatorToken"
          type: array
        nextCursor:
          description: Pass it as cursor for the next page. Null on the last page.
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
      type: object
    PageToken:
      additionalProperties: false
      properties:
        expiresAt:
          format: date-time
          type: string
        token:
          type: string
        url:
          description: "Give it to this user only: whoever has it acts as the user."
          type: string
      required:
        - token
        - url
        - expiresAt
      type: object
    Partner:
      additionalProperties: false
      properties:
        allowedOrigins:
          description: The sites that may embed the widget.
          items:
            type: string
          type: array
        apiKey:
          description: Shown once, in the reply that creates the partner.
          type: string
        code:
          examples:
            - ptn_7d2k9m4x1q8c5v3b6n0h2j
          type: string
        createdAt:
          format: date-time
          type: string
        crossMatching:
          description: On a family's root, lets the family trade with others that allow it.
          type: boolean
        fallbackAccount:
          $ref: "#/components/schemas/Account"
          description: Takes what neither sellers nor the liquidity provider fill. Left out of lists.
        feeBps:
          description: Ten-thousandths of the USDT that its buyers receive.
          format: int32
          type: integer
        frozenAt:
          description: While set, the partner gets no withdrawals and no new legs.
          format: date-time
          type:
            - string
            - "null"
        lpEnabled:
          type: boolean
        name:
          examples:
            - 한빛상점
          type: string
        p2pEnabled:
          type: boolean
        parentCode:
          type:
            - string
            - "null"
        signInUrl:
          type: string
      required:
        - code
        - name
        - parentCode
        - feeBps
        - p2pEnabled
        - crossMatching
        - lpEnabled
        - signInUrl
        - allowedOrigins
        - frozenAt
        - createdAt
      type: object
    PartnerList:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Partner"
          type: array
        nextCursor:
          description: Pass it as cursor for the next page. Null on the last page.
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
      type: object
    Problem:
      properties:
        activeOrder:
          $ref: "#/components/schemas/ActiveOrder"
        code:
          description: |-
            Stable: program against this.

            - `BAD_REQUEST` (400): The request could not be read.
            - `IDEMPOTENCY_KEY_REQUIRED` (400): This request needs an Idempotency-Key header.
            - `INVALID_CURSOR` (400): The cursor is not one that this list gave out.
            - `UNAUTHORIZED` (401): The credentials are missing or not valid.
            - `INVALID_SIGNATURE` (401): The signature is missing, stale or wrong.
            - `SIGN_IN_REQUIRED` (401): The buyer must sign in with the partner first.
            - `FORBIDDEN` (403): These credentials do not allow this.
            - `USER_BLOCKED` (403): The user is blocked.
            - `NOT_FOUND` (404): Not found.
            - `METHOD_NOT_ALLOWED` (405): This address does not take this method.
            - `INSUFFICIENT_FUNDS` (409): The available balance is too low.
            - `ACTIVE_ORDER_EXISTS` (409): The buyer already has an open order.
            - `STATE_CONFLICT` (409): The current state does not allow this.
            - `ALREADY_EXISTS` (409): This already exists.
            - `PARTNER_FROZEN` (409): The partner is frozen.
            - `SELLER_NOT_ELIGIBLE` (409): The seller cannot be matched now.
            - `ALREADY_RESERVED` (409): The order is reserved for someone else.
            - `NOTHING_TO_RESERVE` (409): Too little of the order is available to reserve.
            - `RESERVATION_CORRUPT` (409): The order has a reservation without a link.
            - `RULING_NOT_DUE` (409): The liquidity provider still has time to rule.
            - `DAILY_LIMIT_EXCEEDED` (409): The buyer's daily limit would be exceeded.
            - `COOLING_DOWN` (409): The buyer left too many orders unpaid and must wait.
            - `EVIDENCE_LIMIT` (409): No more evidence can be added.
            - `LINK_EXPIRED` (410): The link has expired.
            - `LINK_USED` (410): The link has been used.
            - `LINK_CANCELLED` (410): The link was cancelled.
            - `BODY_TOO_LARGE` (413): The request is too large.
            - `UNSUPPORTED_MEDIA_TYPE` (415): This type of content is not accepted.
            - `VALIDATION_FAILED` (422): A value is not valid.
            - `AMOUNT_OUT_OF_RANGE` (422): The amount is outside the limits.
            - `IDEMPOTENCY_KEY_REUSED` (422): The Idempotency-Key was used for another request.
            - `BANK_LOGIN_FAILED` (422): The bank refused the login.
            - `BANK_NOT_SUPPORTED` (422): This bank cannot be checked automatically.
            - `RATE_LIMITED` (429): Too many requests.
            - `INTERNAL` (500): Something went wrong on our side.
            - `RATE_STALE` (503): There is no current exchange rate.
            - `UNAVAILABLE` (503): The service is unavailable for the moment.
            - `LP_UNAVAILABLE` (503): The liquidity provider is unavailable.
            - `BANK_UNAVAILABLE` (503): The bank is unavailable.
            - `CUSTODIAN_UNAVAILABLE` (503): The custodian is unavailable.
          examples:
            - VALIDATION_FAILED
          type: string
        detail:
          description: For people; its wording may change.
          examples:
            - amountKrw must not be negative
          type: string
        field:
          description: The input at fault, if there is one.
          examples:
            - amountKrw
          type: string
        requestId:
          description: Finds the request in the server's log.
          type: string
        signInUrl:
          description: "With SIGN_IN_REQUIRED: where the buyer signs in."
          type: string
        status:
          examples:
            - 422
          format: int64
          type: integer
        title:
          examples:
            - A value is not valid
          type: string
        type:
          examples:
            - urn:dari:problem:VALIDATION_FAILED
          type: string
      required:
        - type
        - title
        - status
        - code
        - requestId
      type: object
    Settings:
      additionalProperties: false
      properties:
        abandonLimit:
          description: Unpaid orders in a day after which a buyer must wait.
          format: int32
          type: integer
        autoPauseSeconds:
          description: A seller is paused this long after last placing an order or resuming.
          format: int32
          type: integer
        bankGraceSeconds:
          description: How long a failing last look at the bank delays a leg's expiry.
          format: int32
          type: integer
        bankOutageSeconds:
          description: How long a reported leg waits for a bank that is down before it is disputed.
          format: int32
          type: integer
        bankPollSeconds:
          description: The least time between look-ups of one account.
          format: int32
          type: integer
        buyerDailyKrw:
          description: The most that one buyer may order in 24 hours.
          format: int64
          type: integer
        claimTimeoutSeconds:
          description: A matching attempt older than this is taken over.
          format: int32
          type: integer
        confirmSeconds:
          description: The payee's time to confirm, from the report. Then the leg is disputed.
          format: int32
          type: integer
        coolDownSeconds:
          description: How long that buyer waits.
          format: int32
          type: integer
        disputeDueSeconds:
          description: A dispute open this long raises an alert.
          format: int32
          type: integer
        expiryDispute:
          description: Disputes, instead of failing, an expiring leg for which the bank shows no payment.
          type: boolean
        fixedRate:
          description: Won per USDT, used instead of the exchanges' price. Null follows the exchanges.
          type:
            - string
            - "null"
        keyRequestsPerSecond:
          description: The limit for each API key, on each process.
          format: int32
          type: integer
        lpMaxSpreadBps:
          description: A quote further than this from the reference rate is refused.
          format: int32
          type: integer
        lpPaused:
          description: Sends no new orders to the liquidity provider.
          type: boolean
        lpPollSeconds:
          description: How often a live escrow is compared with the provider's record.
          format: int32
          type: integer
        lpTimeoutSeconds:
          description: The time allowed for each call to the liquidity provider.
          format: int32
          type: integer
        matchWaitSeconds:
          description: How long an order waits for sellers, unless it gives its own time.
          format: int32
          type: integer
        maxDepositKrw:
          description: The largest deposit order.
          format: int64
          type: integer
        maxLegs:
          description: The most legs in one deposit order.
          format: int32
          type: integer
        maxWithdrawKrw:
          description: The largest withdraw order.
          format: int64
          type: integer
        minLegKrw:
          description: The smallest leg.
          format: int64
          type: integer
        minOrderKrw:
          description: The smallest order.
          format: int64
          type: integer
        namePrefixMin:
          description: The fewest characters of a name cut short by the bank that count as a match.
          format: int32
          type: integer
        operatorChatId:
          description: The Telegram chat that gets alerts, disputes and claims. Empty for none.
          type: string
        publicRequestsPerSecond:
          description: The limit for each client address on pages, buyers' and sellers' routes and failed authentication, on each process.
          format: int32
          type: integer
        rateMaxAgeSeconds:
          description: An exchange's price older than this is not used.
          format: int32
          type: integer
        repriceBps:
          description: An idle withdraw order takes the current rate once it has moved this far.
          format: int32
          type: integer
        reservationSeconds:
          description: The longest that a reservation lasts.
          format: int32
          type: integer
        startGuard:
          description: Cancels a matched order that the buyer does not start in time.
          type: boolean
        startTimeoutSeconds:
          description: The buyer's time to start, from the match.
          format: int32
          type: integer
        transferSeconds:
          description: The buyer's time to transfer, from the match.
          format: int32
          type: integer
        withdrawalFee:
          description: USDT charged for each chain withdrawal.
          type: string
      required:
        - fixedRate
        - rateMaxAgeSeconds
        - repriceBps
        - withdrawalFee
        - minLegKrw
        - minOrderKrw
        - maxDepositKrw
        - maxWithdrawKrw
        - buyerDailyKrw
        - abandonLimit
        - coolDownSeconds
        - maxLegs
        - matchWaitSeconds
        - claimTimeoutSeconds
        - autoPauseSeconds
        - reservationSeconds
        - lpPaused
        - lpTimeoutSeconds
        - lpPollSeconds
        - lpMaxSpreadBps
        - startGuard
        - startTimeoutSeconds
        - transferSeconds
        - confirmSeconds
        - disputeDueSeconds
        - bankPollSeconds
        - bankGraceSeconds
        - bankOutageSeconds
        - namePrefixMin
        - expiryDispute
        - keyRequestsPerSecond
        - publicRequestsPerSecond
        - operatorChatId
      type: object
    SettingsPatch:
      additionalProperties: false
      properties:
        abandonLimit:
          format: int32
          maximum: 1000000
          minimum: 1
          type: integer
        autoPauseSeconds:
          format: int32
          maximum: 31536000
          minimum: 1
          type: integer
        bankGraceSeconds:
          format: int32
          maximum: 86400
          minimum: 1
          type: integer
        bankOutageSeconds:
          format: int32
          maximum: 604800
          minimum: 1
          type: integer
        bankPollSeconds:
          format: int32
          maximum: 3600
          minimum: 1
          type: integer
        buyerDailyKrw:
          anyOf:
            - format: int64
              type: integer
            - type: string
          description: "Whole won: an integer, or text such as \"150,000원\"."
          maximum: 1000000000000000
          minimum: 1
          x-go-type: int64
        claimTimeoutSeconds:
          format: int32
          maximum: 3600
          minimum: 1
          type: integer
        confirmSeconds:
          format: int32
          maximum: 86400
          minimum: 1
          type: integer
        coolDownSeconds:
          format: int32
          maximum: 86400
          minimum: 1
          type: integer
        disputeDueSeconds:
          format: int32
          maximum: 31536000
          minimum: 1
          type: integer
        expiryDispute:
          type: boolean
        fixedRate:
          description: From 1 to 1000000. Null goes back to the exchanges' price.
          examples:
            - "1400"
          type:
            - string
            - "null"
          x-omitempty: true
        keyRequestsPerSecond:
          format: int32
          maximum: 1000000
          minimum: 1
          type: integer
        lpMaxSpreadBps:
          format: int32
          maximum: 10000
          minimum: 0
          type: integer
        lpPaused:
          type: boolean
        lpPollSeconds:
          format: int32
          maximum: 3600
          minimum: 1
          type: integer
        lpTimeoutSeconds:
          format: int32
          maximum: 60
          minimum: 1
          type: integer
        matchWaitSeconds:
          format: int32
          maximum: 600
          minimum: 0
          type: integer
        maxDepositKrw:
          anyOf:
            - format: int64
              type: integer
            - type: string
          description: "Whole won: an integer, or text such as \"150,000원\"."
          maximum: 100000000000
          minimum: 1
          x-go-type: int64
        maxLegs:
          format: int32
          maximum: 10
          minimum: 1
          type: integer
        maxWithdrawKrw:
          anyOf:
            - format: int64
              type: integer
            - type: string
          description: "Whole won: an integer, or text such as \"150,000원\"."
          maximum: 100000000000
          minimum: 1
          x-go-type: int64
        minLegKrw:
          anyOf:
            - format: int64
              type: integer
            - type: string
          description: "Whole won: an integer, or text such as \"150,000원\"."
          maximum: 100000000000
          minimum: 1
          x-go-type: int64
        minOrderKrw:
          anyOf:
            - format: int64
              type: integer
            - type: string
          description: "Whole won: an integer, or text such as \"150,000원\"."
          maximum: 100000000000
          minimum: 1
          x-go-type: int64
        namePrefixMin:
          format: int32
          maximum: 60
          minimum: 2
          type: integer
        operatorChatId:
          anyOf:
            - format: int64
              type: integer
            - type: string
          description: A Telegram chat's id, or a channel's @name.
          x-go-type: string
        publicRequestsPerSecond:
          format: int32
          maximum: 1000000
          minimum: 1
          type: integer
        rateMaxAgeSeconds:
          format: int32
          maximum: 86400
          minimum: 1
          type: integer
        repriceBps:
          format: int32
          maximum: 10000
          minimum: 0
          type: integer
        reservationSeconds:
          format: int32
          maximum: 86400
          minimum: 1
          type: integer
        startGuard:
          type: boolean
        startTimeoutSeconds:
          format: int32
          maximum: 86400
          minimum: 1
          type: integer
        transferSeconds:
          format: int32
          maximum: 86400
          minimum: 1
          type: integer
        withdrawalFee:
          description: From 0 to 1000.
          examples:
            - "1"
          type: string
      type: object
  securitySchemes:
    operatorToken:
      description: From `dari operator create`.
      scheme: bearer
      type: http
    partnerKey:
      description: A partner's API key.
      scheme: bearer
      type: http
    sellerToken:
      description: From createPageLink.
      scheme: bearer
      type: http
    widgetToken:
      description: From createWidgetToken, or from using a link.
      scheme: bearer
      type: http
info:
  description: |-
    Dari lets a business's users buy and sell USDT for Korean won with each other.

    Won are integers; USDT and rates are decimal strings; times are RFC 3339. Objects are named by `code`.
    Lists take `limit` and `cursor`. Errors are RFC 9457 problems with a stable `code`.
  title: Dari
  version: "1"
openapi: 3.1.0
paths:
  /api/admin/actions:
    get:
      operationId: listActions
      parameters:
        - explode: false
          in: query
          name: limit
          schema:
            default: 100
            format: int32
            maximum: 500
            minimum: 1
            type: integer
        - description: The nextCursor of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The nextCursor of the page before.
            maxLength: 200
            type: string
        - description: Only what concerned the object with this code.
          explode: false
          in: query
          name: subject
          schema:
            description: Only what concerned the object with this code.
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ActionList"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`INVALID_CURSOR`: The cursor is not one that this list gave out."
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Any other problem, such as `UNAUTHORIZED`, `RATE_LIMITED` or `UNAVAILABLE`.
      security:
        - operatorToken: []
      summary: List what operators did, newest first
      tags:
        - Operator
  /api/admin/alerts:
    get:
      operationId: listAlerts
      parameters:
        - explode: false
          in: query
          name: limit
          schema:
            default: 100
            format: int32
            maximum: 500
            minimum: 1
            type: integer
        - description: The nextCursor of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The nextCursor of the page before.
            maxLength: 200
            type: string
        - description: Lists the resolved alerts instead.
          explode: false
          in: query
          name: resolved
          schema:
            description: Lists the resolved alerts instead.
            type: boolean
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AlertList"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`INVALID_CURSOR`: The cursor is not one that this list gave out."
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Any other problem, such as `UNAUTHORIZED`, `RATE_LIMITED` or `UNAVAILABLE`.
      security:
        - operatorToken: []
      summary: List open alerts, newest first
      tags:
        - Operator
  /api/admin/alerts/{code}/resolve:
    post:
      operationId: resolveAlert
      parameters:
        - description: "Makes a retry safe for 48 hours: the same key and request return the first one's object, as it is now."
          in: header
          name: Idempotency-Key
          schema:
            maxLength: 255
            type: string
        - in: path
          name: code
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Alert"
          description: OK
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`IDEMPOTENCY_KEY_REUSED`: The Idempotency-Key was used for another request."
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Any other problem, such as `UNAUTHORIZED`, `RATE_LIMITED` or `UNAVAILABLE`.
      security:
        - operatorToken: []
      summary: Mark an alert as dealt with
      tags:
        - Operator
  /api/admin/partners:
    get:
      operationId: listPartners
      parameters:
        - explode: false
          in: query
          name: limit
          schema:
            default: 100
            format: int32
            maximum: 500
            minimum: 1
            type: integer
        - description: The nextCursor of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The nextCursor of the page before.
            maxLength: 200
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PartnerList"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`INVALID_CURSOR`: The cursor is not one that this list gave out."
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Any other problem, such as `UNAUTHORIZED`, `RATE_LIMITED` or `UNAVAILABLE`.
      security:
        - operatorToken: []
      summary: List partners, oldest first
      tags:
        - Operator
    post:
      description: The reply holds its first API key, which is never shown again.
      operationId: createPartner
      parameters:
        - description: "Makes a retry safe for 48 hours: the same key and request return the first one's object, as it is now."
          in: header
          name: Idempotency-Key
          schema:
            maxLength: 255
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewPartner"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Partner"
          description: Created
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`VALIDATION_FAILED`: A value is not valid. `IDEMPOTENCY_KEY_REUSED`: The Idempotency-Key was used for another request."
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Any other problem, such as `UNAUTHORIZED`, `RATE_LIMITED` or `UNAVAILABLE`.
      security:
        - operatorToken: []
      summary: Create a partner
      tags:
        - Operator
  /api/admin/partners/{code}:
    get:
      operationId: getPartner
      parameters:
        - in: path
          name: code
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Partner"
          description: OK
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Any other problem, such as `UNAUTHORIZED`, `RATE_LIMITED` or `UNAVAILABLE`.
      security:
        - operatorToken: []
      summary: Get a partner
      tags:
        - Operator
    patch:
      operationId: updatePartner
      parameters:
        - in: path
          name: code
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ChangedPartner"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Partner"
          description: OK
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`VALIDATION_FAILED`: A value is not valid."
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Any other problem, such as `UNAUTHORIZED`, `RATE_LIMITED` or `UNAVAILABLE`.
      security:
        - operatorToken: []
      summary: Change a partner
      tags:
        - Operator
  /api/admin/partners/{code}/blocks:
    get:
      operationId: listPartnerBlocks
      parameters:
        - in: path
          name: code
          required: true
          schema:
            type: string
        - explode: false
          in: query
          name: limit
          schema:
            default: 100
            format: int32
            maximum: 500
            minimum: 1
            type: integer
        - description: The nextCursor of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The nextCursor of the page before.
            maxLength: 200
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/BlockList"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`INVALID_CURSOR`: The cursor is not one that this list gave out."
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Any other problem, such as `UNAUTHORIZED`, `RATE_LIMITED` or `UNAVAILABLE`.
      security:
        - operatorToken: []
      summary: List blocked users, oldest first
      tags:
        - Operator
  /api/admin/partners/{code}/blocks/{partnerUserId}:
    delete:
      operationId: unblockPartnerUser
      parameters:
        - in: path
          name: code
          required: true
          schema:
            type: string
        - in: path
          name: partnerUserId
          required: true
          schema:
            type: string
      responses:
        "204":
          description: No Content
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Any other problem, such as `UNAUTHORIZED`, `RATE_LIMITED` or `UNAVAILABLE`.
      security:
        - operatorToken: []
      summary: Lift the operator's block on a user
      tags:
        - Operator
    put:
      description: The user can neither buy nor be matched as a seller. Live legs run on.
      operationId: blockPartnerUser
      parameters:
        - in: path
          name: code
          required: true
          schema:
            type: string
        - in: path
          name: partnerUserId
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/BlockReason"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Block"
          description: OK
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`VALIDATION_FAILED`: A value is not valid."
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Any other problem, such as `UNAUTHORIZED`, `RATE_LIMITED` or `UNAVAILABLE`.
      security:
        - operatorToken: []
      summary: Block a partner's user
      tags:
        - Operator
  /api/admin/partners/{code}/keys:
    get:
      operationId: listPartnerKeys
      parameters:
        - in: path
          name: code
          required: true
          schema:
            type: string
        - explode: false
          in: query
          name: limit
          schema:
            default: 100
            format: int32
            maximum: 500
            minimum: 1
            type: integer
        - description: The nextCursor of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The nextCursor of the page before.
            maxLength: 200
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/KeyList"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`INVALID_CURSOR`: The cursor is not one that this list gave out."
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Any other problem, such as `UNAUTHORIZED`, `RATE_LIMITED` or `UNAVAILABLE`.
      security:
        - operatorToken: []
      summary: List API keys, oldest first
      tags:
        - Operator
    post:
      operationId: createPartnerKey
      parameters:
        - description: "Makes a retry safe for 48 hours: the same key and request return the first one's object, as it is now."
          in: header
          name: Idempotency-Key
          schema:
            maxLength: 255
            type: string
        - in: path
          name: code
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewKey"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Key"
          description: Created
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`VALIDATION_FAILED`: A value is not valid. `IDEMPOTENCY_KEY_REUSED`: The Idempotency-Key was used for another request."
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Any other problem, such as `UNAUTHORIZED`, `RATE_LIMITED` or `UNAVAILABLE`.
      security:
        - operatorToken: []
      summary: Create an API key for a partner
      tags:
        - Operator
  /api/admin/partners/{code}/keys/{keyCode}/revoke:
    post:
      operationId: revokePartnerKey
      parameters:
        - description: "Makes a retry safe for 48 hours: the same key and request return the first one's object, as it is now."
          in: header
          name: Idempotency-Key
          schema:
            maxLength: 255
            type: string
        - in: path
          name: code
          required: true
          schema:
            type: string
        - in: path
          name: keyCode
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Key"
          description: OK
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`IDEMPOTENCY_KEY_REUSED`: The Idempotency-Key was used for another request."
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Any other problem, such as `UNAUTHORIZED`, `RATE_LIMITED` or `UNAVAILABLE`.
      security:
        - operatorToken: []
      summary: Revoke a partner's API key
      tags:
        - Operator
  /api/admin/partners/{code}/members:
    get:
      operationId: listPartnerMembers
      parameters:
        - in: path
          name: code
          required: true
          schema:
            type: string
        - explode: false
          in: query
          name: limit
          schema:
            default: 100
            format: int32
            maximum: 500
            minimum: 1
            type: integer
        - description: The nextCursor of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The nextCursor of the page before.
            maxLength: 200
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MemberList"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`INVALID_CURSOR`: The cursor is not one that this list gave out."
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Any other problem, such as `UNAUTHORIZED`, `RATE_LIMITED` or `UNAVAILABLE`.
      security:
        - operatorToken: []
      summary: List sellers, oldest first
      tags:
        - Operator
  /api/admin/partners/{code}/unfreeze:
    post:
      operationId: unfreezePartner
      parameters:
        - description: "Makes a retry safe for 48 hours: the same key and request return the first one's object, as it is now."
          in: header
          name: Idempotency-Key
          schema:
            maxLength: 255
            type: string
        - in: path
          name: code
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Partner"
          description: OK
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`IDEMPOTENCY_KEY_REUSED`: The Idempotency-Key was used for another request."
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Any other problem, such as `UNAUTHORIZED`, `RATE_LIMITED` or `UNAVAILABLE`.
      security:
        - operatorToken: []
      summary: Let a frozen partner trade again
      tags:
        - Operator
  /api/admin/settings:
    get:
      operationId: getSettings
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Settings"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Any other problem, such as `UNAUTHORIZED`, `RATE_LIMITED` or `UNAVAILABLE`.
      security:
        - operatorToken: []
      summary: Get the settings
      tags:
        - Operator
    patch:
      description: Only the fields sent change. They are in force on every process within a second.
      operationId: updateSettings
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SettingsPatch"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Settings"
          description: OK
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`VALIDATION_FAILED`: A value is not valid."
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Any other problem, such as `UNAUTHORIZED`, `RATE_LIMITED` or `UNAVAILABLE`.
      security:
        - operatorToken: []
      summary: Change settings
      tags:
        - Operator
  /api/admin/tokens:
    get:
      operationId: listOperatorTokens
      parameters:
        - explode: false
          in: query
          name: limit
          schema:
            default: 100
            format: int32
            maximum: 500
            minimum: 1
            type: integer
        - description: The nextCursor of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The nextCursor of the page before.
            maxLength: 200
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OperatorTokenList"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`INVALID_CURSOR`: The cursor is not one that this list gave out."
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Any other problem, such as `UNAUTHORIZED`, `RATE_LIMITED` or `UNAVAILABLE`.
      security:
        - operatorToken: []
      summary: List operator tokens, oldest first
      tags:
        - Operator
    post:
      operationId: createOperatorToken
      parameters:
        - description: "Makes a retry safe for 48 hours: the same key and request return the first one's object, as it is now."
          in: header
          name: Idempotency-Key
          schema:
            maxLength: 255
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewToken"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OperatorToken"
          description: Created
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`VALIDATION_FAILED`: A value is not valid. `IDEMPOTENCY_KEY_REUSED`: The Idempotency-Key was used for another request."
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Any other problem, such as `UNAUTHORIZED`, `RATE_LIMITED` or `UNAVAILABLE`.
      security:
        - operatorToken: []
      summary: Create an operator token
      tags:
        - Operator
  /api/admin/tokens/{code}/revoke:
    post:
      operationId: revokeOperatorToken
      parameters:
        - description: "Makes a retry safe for 48 hours: the same key and request return the first one's object, as it is now."
          in: header
          name: Idempotency-Key
          schema:
            maxLength: 255
            type: string
        - in: path
          name: code
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OperatorToken"
          description: OK
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`IDEMPOTENCY_KEY_REUSED`: The Idempotency-Key was used for another request."
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Any other problem, such as `UNAUTHORIZED`, `RATE_LIMITED` or `UNAVAILABLE`.
      security:
        - operatorToken: []
      summary: Revoke an operator token
      tags:
        - Operator
  /api/partner/blocks:
    get:
      operationId: listBlocks
      parameters:
        - explode: false
          in: query
          name: limit
          schema:
            default: 100
            format: int32
            maximum: 500
            minimum: 1
            type: integer
        - description: The nextCursor of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The nextCursor of the page before.
            maxLength: 200
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/BlockList"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`INVALID_CURSOR`: The cursor is not one that this list gave out."
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Any other problem, such as `UNAUTHORIZED`, `RATE_LIMITED` or `UNAVAILABLE`.
      security:
        - partnerKey: []
      summary: List blocked users, oldest first
      tags:
        - Partner
  /api/partner/blocks/{partnerUserId}:
    delete:
      operationId: unblockUser
      parameters:
        - in: path
          name: partnerUserId
          required: true
          schema:
            type: string
      responses:
        "204":
          description: No Content
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Any other problem, such as `UNAUTHORIZED`, `RATE_LIMITED` or `UNAVAILABLE`.
      security:
        - partnerKey: []
      summary: Lift your block on a user
      tags:
        - Partner
    put:
      description: The user can neither buy nor be matched as a seller. Live legs run on.
      operationId: blockUser
      parameters:
        - in: path
          name: partnerUserId
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/BlockReason"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Block"
          description: OK
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`VALIDATION_FAILED`: A value is not valid."
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Any other problem, such as `UNAUTHORIZED`, `RATE_LIMITED` or `UNAVAILABLE`.
      security:
        - partnerKey: []
      summary: Block a user
      tags:
        - Partner
  /api/partner/keys:
    get:
      operationId: listKeys
      parameters:
        - explode: false
          in: query
          name: limit
          schema:
            default: 100
            format: int32
            maximum: 500
            minimum: 1
            type: integer
        - description: The nextCursor of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The nextCursor of the page before.
            maxLength: 200
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/KeyList"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`INVALID_CURSOR`: The cursor is not one that this list gave out."
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Any other problem, such as `UNAUTHORIZED`, `RATE_LIMITED` or `UNAVAILABLE`.
      security:
        - partnerKey: []
      summary: List API keys, oldest first
      tags:
        - Partner
    post:
      operationId: createKey
      parameters:
        - description: "Makes a retry safe for 48 hours: the same key and request return the first one's object, as it is now."
          in: header
          name: Idempotency-Key
          schema:
            maxLength: 255
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewKey"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Key"
          description: Created
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`VALIDATION_FAILED`: A value is not valid. `IDEMPOTENCY_KEY_REUSED`: The Idempotency-Key was used for another request."
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Any other problem, such as `UNAUTHORIZED`, `RATE_LIMITED` or `UNAVAILABLE`.
      security:
        - partnerKey: []
      summary: Create an API key
      tags:
        - Partner
  /api/partner/keys/{code}/revoke:
    post:
      operationId: revokeKey
      parameters:
        - description: "Makes a retry safe for 48 hours: the same key and request return the first one's object, as it is now."
          in: header
          name: Idempotency-Key
          schema:
            maxLength: 255
            type: string
        - in: path
          name: code
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Key"
          description: OK
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`IDEMPOTENCY_KEY_REUSED`: The Idempotency-Key was used for another request."
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Any other problem, such as `UNAUTHORIZED`, `RATE_LIMITED` or `UNAVAILABLE`.
      security:
        - partnerKey: []
      summary: Revoke an API key
      tags:
        - Partner
  /api/partner/members:
    get:
      operationId: listMembers
      parameters:
        - explode: false
          in: query
          name: limit
          schema:
            default: 100
            format: int32
            maximum: 500
            minimum: 1
            type: integer
        - description: The nextCursor of the page before.
          explode: false
          in: query
          name: cursor
          schema:
            description: The nextCursor of the page before.
            maxLength: 200
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MemberList"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`INVALID_CURSOR`: The cursor is not one that this list gave out."
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Any other problem, such as `UNAUTHORIZED`, `RATE_LIMITED` or `UNAVAILABLE`.
      security:
        - partnerKey: []
      summary: List sellers, oldest first
      tags:
        - Partner
  /api/partner/members/{partnerUserId}:
    get:
      operationId: getMember
      parameters:
        - in: path
          name: partnerUserId
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Member"
          description: OK
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Any other problem, such as `UNAUTHORIZED`, `RATE_LIMITED` or `UNAVAILABLE`.
      security:
        - partnerKey: []
      summary: Get a seller
      tags:
        - Partner
    put:
      description: A changed account or name applies to new legs only, and sets confirmMode back to MANUAL.
      operationId: putMember
      parameters:
        - in: path
          name: partnerUserId
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/MemberDetails"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Member"
          description: OK
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`VALIDATION_FAILED`: A value is not valid."
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Any other problem, such as `UNAUTHORIZED`, `RATE_LIMITED` or `UNAVAILABLE`.
      security:
        - partnerKey: []
      summary: Add or replace a seller
      tags:
        - Partner
  /api/partner/members/{partnerUserId}/page-link:
    post:
      operationId: createPageLink
      parameters:
        - description: "Makes a retry safe for 48 hours: the same key and request return the first one's object, as it is now."
          in: header
          name: Idempotency-Key
          schema:
            maxLength: 255
            type: string
        - in: path
          name: partnerUserId
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageToken"
          description: OK
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`IDEMPOTENCY_KEY_REUSED`: The Idempotency-Key was used for another request."
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Any other problem, such as `UNAUTHORIZED`, `RATE_LIMITED` or `UNAVAILABLE`.
      security:
        - partnerKey: []
      summary: Open the seller's page, for 24 hours
      tags:
        - Partner
  /api/partner/profile:
    get:
      operationId: getProfile
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Partner"
          description: OK
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Any other problem, such as `UNAUTHORIZED`, `RATE_LIMITED` or `UNAVAILABLE`.
      security:
        - partnerKey: []
      summary: Get your own code and terms
      tags:
        - Partner
  /api/partner/widget-tokens:
    post:
      operationId: createWidgetToken
      parameters:
        - description: "Makes a retry safe for 48 hours: the same key and request return the first one's object, as it is now."
          in: header
          name: Idempotency-Key
          schema:
            maxLength: 255
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Buyer"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageToken"
          description: Created
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`VALIDATION_FAILED`: A value is not valid. `IDEMPOTENCY_KEY_REUSED`: The Idempotency-Key was used for another request."
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: Any other problem, such as `UNAUTHORIZED`, `RATE_LIMITED` or `UNAVAILABLE`.
      security:
        - partnerKey: []
      summary: Open the widget for a buyer, for 24 hours
      tags:
        - Partner
tags:
  - description: For a partner's servers.
    name: Partner
  - description: For whoever runs Dari.
    name: Operator
  - description: What the buyer's widget calls.
    name: Buyer
  - description: What the seller's page calls.
    name: Seller
