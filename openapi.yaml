components:
  schemas:
    Acceptance:
      additionalProperties: false
      properties:
        rate:
          description: The price that you saw. If the one in doubt is by now further than rateMaxGapBps from it, nothing is accepted.
          examples:
            - "1400"
          type: string
      type: object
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
    AccountBlock:
      additionalProperties: false
      properties:
        accountNumber:
          description: Hyphens and spaces are accepted.
          examples:
            - 110-987-654321
          type: string
        bankCode:
          description: The bank's code, in three or four digits.
          examples:
            - "0088"
          type: string
        reason:
          description: For operators only.
          examples:
            - Reported as fraud
          type: string
      required:
        - bankCode
        - accountNumber
      type: object
    AccountChange:
      additionalProperties: false
      properties:
        accountChangedAt:
          description: When the account, or the name on it, was last changed.
          format: date-time
          type: string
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
        bankConnecting:
          description: A connection is waiting for the bank's answer.
          type: boolean
        bankProblem:
          description: Why the last connection ended, or was not made.
          enum:
            - LOGIN_REFUSED
            - ACCOUNT_REFUSED
            - HOLDER_MISMATCH
            - CONNECTION_LOST
            - BANK_UNAVAILABLE
          type: string
        closedAt:
          format: date-time
          type: string
        confirmMode:
          enum:
            - MANUAL
            - AUTO
          type: string
        createdAt:
          format: date-time
          type: string
        formerTelegramChatId:
          description: If the chat was changed too. Both are told.
          examples:
            - user-2001
          type: string
        name:
          examples:
            - 홍길동
          type: string
        noticesRefusedAt:
          description: "Since when Telegram has refused the seller's notices: they have blocked the bot, or never started it."
          format: date-time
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
        record:
          $ref: "#/components/schemas/SellerRecord"
          description: Left out of lists and events.
        telegramChatId:
          examples:
            - "123456789"
          type: string
        tradingStatus:
          enum:
            - ACTIVE
            - PAUSED
          type: string
        version:
          description: Rises with every change.
          examples:
            - 3
          format: int32
          type: integer
      required:
        - partnerUserId
        - version
        - name
        - telegramChatId
        - tradingStatus
        - confirmMode
        - pauseAt
        - createdAt
      type: object
    AccountHint:
      additionalProperties: false
      properties:
        bankCode:
          examples:
            - "0088"
          type: string
        lastDigits:
          examples:
            - "6789"
          type: string
      required:
        - bankCode
        - lastDigits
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
        changes:
          description: Of an action that edited something.
          items:
            $ref: "#/components/schemas/ActionChange"
          type: array
        createdAt:
          format: date-time
          type: string
        detail:
          examples:
            - feeBps
          type: string
        subject:
          description: The code of what it concerned, or empty.
          examples:
            - ptn_q7m2kx4vbn6hj3dt5wzr2cyf4a
          type: string
      required:
        - actor
        - action
        - subject
        - detail
        - createdAt
      type: object
    ActionChange:
      additionalProperties: false
      properties:
        field:
          examples:
            - feeBps
          type: string
        from:
          examples:
            - 30
        to:
          examples:
            - 50
      required:
        - field
        - from
        - to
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
          examples:
            - MTA0Mg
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
          examples:
            - 150000
          format: int64
          type: integer
        code:
          examples:
            - do_q7m2kx4vbn6hj3dt5wzr2cyf4a
          type: string
      required:
        - code
        - amountKrw
      type: object
    AdjustmentRequest:
      additionalProperties: false
      properties:
        amount:
          description: Signed USDT. It cannot take away what is held.
          examples:
            - "-12.5"
          maxLength: 60
          type: string
        network:
          description: TRON, ETHEREUM, POLYGON or BSC. TRON unless given.
          examples:
            - TRON
          type: string
        reason:
          description: The partner sees this in its ledger.
          examples:
            - Refund of a withdrawal fee
          type: string
      required:
        - amount
        - reason
      type: object
    Advertiser:
      additionalProperties: false
      properties:
        chatId:
          examples:
            - "-1001234567890"
          type: string
        depositOrderCode:
          description: The open order from the last link, which the next post waits for.
          examples:
            - do_q7m2kx4vbn6hj3dt5wzr2cyf4a
          type: string
        enabled:
          type: boolean
        lastError:
          description: Why the last post failed, until one succeeds.
          examples:
            - the bot is not in the chat
          type: string
        linkCode:
          description: The link that is posted now.
          examples:
            - lnk_q7m2kx4vbn6hj3dt5wzr2cyf4a
          type: string
        partnerCode:
          examples:
            - ptn_q7m2kx4vbn6hj3dt5wzr2cyf4a
          type: string
        partnerName:
          examples:
            - 한빛상점
          type: string
        partnerUserId:
          description: The identity that all its buyers share. Empty if each signs in.
          examples:
            - user-2001
          type: string
        reservations:
          $ref: "#/components/schemas/ReservationCounts"
        retryAt:
          description: When it tries again after that.
          format: date-time
          type: string
        waitSeconds:
          examples:
            - 600
          format: int32
          type: integer
      required:
        - partnerCode
        - partnerName
        - enabled
        - chatId
        - waitSeconds
        - partnerUserId
        - reservations
      type: object
    AdvertiserList:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Advertiser"
          type: array
        nextCursor:
          description: Pass it as cursor for the next page. Null on the last page.
          examples:
            - MTA0Mg
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
      type: object
    AdvertiserTerms:
      additionalProperties: false
      properties:
        chatId:
          anyOf:
            - format: int64
              type: integer
            - type: string
          description: Needed while it is enabled. The bot must be allowed to post there.
          examples:
            - "-1001234567890"
          x-go-type: string
        enabled:
          type: boolean
        partnerUserId:
          description: One identity for all its buyers. Without it, each buyer needs a widget token.
          examples:
            - user-2001
          type: string
        waitSeconds:
          description: How long an order waits in the pool before it is posted. 600 unless given.
          examples:
            - 600
          format: int32
          maximum: 604800
          minimum: 0
          type: integer
      required:
        - enabled
      type: object
    Alert:
      additionalProperties: false
      properties:
        code:
          examples:
            - alr_q7m2kx4vbn6hj3dt5wzr2cyf4a
          type: string
        createdAt:
          format: date-time
          type: string
        kind:
          examples:
            - LP_DOWN
          type: string
        message:
          examples:
            - A dispute is overdue, and waits for a ruling.
          type: string
        resolvedAt:
          format: date-time
          type:
            - string
            - "null"
        subject:
          description: The code of what it is about, or empty.
          examples:
            - ptn_q7m2kx4vbn6hj3dt5wzr2cyf4a
          type: string
        version:
          description: 1, and 2 once it is resolved.
          examples:
            - 3
          format: int32
          type: integer
      required:
        - code
        - version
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
          examples:
            - MTA0Mg
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
      type: object
    Announcement:
      additionalProperties: false
      properties:
        address:
          examples:
            - TJRabPrwbZy45sbavfcjinPJC18kjpRTv8
          type: string
        amount:
          examples:
            - "20000.000000"
          type: string
        announcedBy:
          examples:
            - operator:back office
          type: string
        code:
          examples:
            - out_7b1n4m8q2w6e0r3t5y9c4v
          type: string
        createdAt:
          format: date-time
          type: string
        expiresAt:
          format: date-time
          type: string
        network:
          enum:
            - TRON
            - ETHEREUM
            - POLYGON
            - BSC
          type: string
        reason:
          examples:
            - Reported as fraud
          type: string
        status:
          description: A cancelled one is EXPIRED.
          enum:
            - OPEN
            - USED
            - EXPIRED
          type: string
      required:
        - code
        - status
        - network
        - address
        - amount
        - reason
        - announcedBy
        - expiresAt
        - createdAt
      type: object
    AnnouncementList:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Announcement"
          type: array
        nextCursor:
          description: Pass it as cursor for the next page. Null on the last page.
          examples:
            - MTA0Mg
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
      type: object
    Approval:
      additionalProperties: false
      properties:
        account:
          $ref: "#/components/schemas/Account"
          description: The bank account that it would put in place.
        askedBy:
          description: As in the log.
          examples:
            - operator:minji
          type: string
        code:
          examples:
            - apr_7d2k9m4x1q8c5v3b6n0h2j
          type: string
        createdAt:
          format: date-time
          type: string
        decidedAt:
          format: date-time
          type:
            - string
            - "null"
        decidedBy:
          examples:
            - operator:back office
          type:
            - string
            - "null"
        details:
          description: Exactly what will happen. If that changes, the approval is cancelled.
          items:
            $ref: "#/components/schemas/Detail"
          type: array
        expiresAt:
          format: date-time
          type: string
        issuer:
          description: The admin who was shown the secret of the key or the user that asked. While there is another admin, they can approve only a withdrawal or a trusted address, and that raises an alert.
          examples:
            - junho
          type: string
        kind:
          examples:
            - ADJUSTMENT
          type: string
        note:
          description: Why it was rejected or cancelled.
          examples:
            - The partner has asked for this in writing.
          type: string
        secret:
          description: The key or password that it makes. Only the reply to whoever asked has it, once, and it works only after approval.
          examples:
            - whsec_ZXhhbXBsZSBzZWNyZXQ=
          type: string
        status:
          description: APPROVED means that it was carried out. CANCELLED means that it no longer applied.
          enum:
            - PENDING
            - APPROVED
            - REJECTED
            - EXPIRED
            - CANCELLED
          type: string
        subject:
          description: The code of what it is about, or empty.
          examples:
            - ptn_q7m2kx4vbn6hj3dt5wzr2cyf4a
          type: string
      required:
        - code
        - kind
        - status
        - subject
        - details
        - askedBy
        - decidedBy
        - note
        - expiresAt
        - decidedAt
        - createdAt
      type: object
    ApprovalList:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Approval"
          type: array
        nextCursor:
          description: Pass it as cursor for the next page. Null on the last page.
          examples:
            - MTA0Mg
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
      type: object
    AuditReport:
      additionalProperties: false
      properties:
        checks:
          description: How many invariants were checked.
          examples:
            - 30
          format: int64
          type: integer
        clean:
          type: boolean
        durationMs:
          examples:
            - 42
          format: int64
          type: integer
        startedAt:
          format: date-time
          type: string
        violations:
          description: At most 100 for each check.
          items:
            $ref: "#/components/schemas/Violation"
          type: array
      required:
        - clean
        - checks
        - violations
        - startedAt
        - durationMs
      type: object
    Balance:
      additionalProperties: false
      properties:
        available:
          examples:
            - "4642.857143"
          type: string
        balance:
          examples:
            - "5000.000000"
          type: string
        currency:
          examples:
            - USDT
          type: string
        held:
          description: For open withdraw orders and withdrawals.
          examples:
            - "357.142857"
          type: string
        network:
          enum:
            - TRON
            - ETHEREUM
            - POLYGON
            - BSC
          type: string
      required:
        - currency
        - network
        - balance
        - held
        - available
      type: object
    BalanceList:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Balance"
          type: array
        nextCursor:
          description: Pass it as cursor for the next page. Null on the last page.
          examples:
            - MTA0Mg
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
      type: object
    BankDeposit:
      additionalProperties: false
      properties:
        amountKrw:
          examples:
            - 150000
          format: int64
          type: integer
        at:
          format: date-time
          type: string
        nameSource:
          description: "Where that name came from: the bank's record of who holds the paying account, text that the sender can edit, or a partner's feed."
          enum:
            - HOLDER
            - SENDER_TEXT
            - FEED
          type: string
        sender:
          description: As the bank shows it. Empty for the buyer's side.
          examples:
            - 토스 김민수
          type: string
      required:
        - at
        - amountKrw
        - sender
      type: object
    BankLogin:
      additionalProperties: false
      properties:
        accountPassword:
          description: If the bank asks for it. It is kept encrypted so that only CODEF can read it.
          examples:
            - "4821"
          type: string
        birthDate:
          description: "If the bank asks for it: six or eight digits, as the bank wants them."
          examples:
            - "900101"
          type: string
        loginId:
          examples:
            - hong1234
          type: string
        password:
          description: Goes to CODEF, and is not kept.
          examples:
            - "********"
          maxLength: 200
          type: string
        withdrawAccountNo:
          description: If the bank asks for an account at login, as iM Bank does.
          examples:
            - 508-12-345678-9
          type: string
        withdrawAccountPassword:
          description: That account's password. Goes to CODEF, and is not kept.
          examples:
            - "4821"
          type: string
      required:
        - loginId
        - password
      type: object
    BankLook:
      additionalProperties: false
      properties:
        cardCode:
          examples:
            - leg_q7m2kx4vbn6hj3dt5wzr2cyf4a
          type: string
        deposit:
          $ref: "#/components/schemas/BankDeposit"
          description: The bank row that it rests on.
        detail:
          description: BY_HAND or LATE with CONFIRMED; AMBIGUOUS, AMOUNT_SHORT, AMOUNT_OVER or EXTRA with UNVERIFIED; CODEF's result code, NO_ANSWER, RESTING, STOPPED or OVER_BUDGET with ERROR.
          examples:
            - feeBps
          type: string
        firstAt:
          format: date-time
          type: string
        lastAt:
          format: date-time
          type: string
        outcome:
          enum:
            - CONFIRMED
            - NAME_MISMATCH
            - UNVERIFIED
            - ERROR
            - SKIPPED
          type: string
        times:
          description: How many look-ups found this.
          examples:
            - 2
          format: int32
          type: integer
      required:
        - cardCode
        - outcome
        - detail
        - times
        - firstAt
        - lastAt
      type: object
    BankLookList:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/BankLook"
          type: array
        nextCursor:
          description: Pass it as cursor for the next page. Null on the last page.
          examples:
            - MTA0Mg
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
        cause:
          description: The last two end with their cause, and cannot be lifted.
          enum:
            - BY_HAND
            - BLOCKED_ACCOUNT
            - FRAUD_REPORT
          type: string
        createdAt:
          format: date-time
          type: string
        partnerUserId:
          examples:
            - user-1001
          type: string
        reason:
          examples:
            - Reported as fraud
          type: string
      required:
        - partnerUserId
        - byOperator
        - cause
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
          examples:
            - MTA0Mg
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
          examples:
            - Reported as fraud
          type: string
      type: object
    BlockedAccount:
      additionalProperties: false
      properties:
        accountNumber:
          examples:
            - "110123456789"
          type: string
        bankCode:
          examples:
            - "0088"
          type: string
        code:
          examples:
            - blk_7d2f5h8k1m4p9s3v6x0z2b
          type: string
        createdAt:
          format: date-time
          type: string
        reason:
          examples:
            - Reported as fraud
          type: string
        users:
          description: Whoever has, or has had, this account.
          items:
            $ref: "#/components/schemas/OtherUser"
          type: array
      required:
        - code
        - bankCode
        - accountNumber
        - reason
        - users
        - createdAt
      type: object
    BlockedAccountList:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/BlockedAccount"
          type: array
        nextCursor:
          description: Pass it as cursor for the next page. Null on the last page.
          examples:
            - MTA0Mg
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
      type: object
    Buyer:
      additionalProperties: false
      properties:
        expiresSeconds:
          description: 24 hours unless given. A buyer needs the token until the order ends.
          examples:
            - 600
          format: int32
          maximum: 86400
          minimum: 1
          type: integer
        maxAmountKrw:
          anyOf:
            - format: int64
              type: integer
            - type: string
          description: The most that the buyer may order with this token, in all. Orders that end unpaid do not count.
          examples:
            - 150000
          x-go-type: int64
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
    BuyerOrder:
      additionalProperties: false
      properties:
        amountKrw:
          examples:
            - 150000
          format: int64
          type: integer
        cancellable:
          type: boolean
        cancelling:
          description: Cancelled, but open until the liquidity provider agrees.
          type: boolean
        cards:
          description: Empty until the order is matched.
          items:
            $ref: "#/components/schemas/Card"
          type: array
        claimedKrw:
          description: Settled by claims, apart from settledKrw.
          examples:
            - 150000
          format: int64
          type: integer
        claimedUsdt:
          examples:
            - "0.000000"
          type: string
        closeReason:
          enum:
            - ALL_SETTLED
            - PARTIAL_EXPIRE
            - PARTIAL_LATE_SETTLE
            - BUYER_CANCEL
            - ADMIN_CANCEL
            - START_TIMEOUT
            - ALL_CANCELLED
            - NO_SETTLEMENT_EXPIRE
            - UNFILLED_NO_LIQUIDITY
            - MATCH_FAILED
            - null
          type:
            - string
            - "null"
        code:
          examples:
            - do_q7m2kx4vbn6hj3dt5wzr2cyf4a
          type: string
        createdAt:
          format: date-time
          type: string
        creditedUsdt:
          examples:
            - "0.000000"
          type: string
        extendSeconds:
          description: What extending would add. Zero if the order cannot be extended.
          examples:
            - 600
          format: int32
          type: integer
        network:
          enum:
            - TRON
            - ETHEREUM
            - POLYGON
            - BSC
          type: string
        outcome:
          $ref: "#/components/schemas/Outcome"
        partnerLegKrw:
          examples:
            - 0
          format: int64
          type: integer
        payerName:
          description: The name to send under.
          examples:
            - 김민수
          type: string
        placedByPartner:
          description: It counts as started although the buyer has pressed nothing.
          type: boolean
        releaseAfter:
          description: Until when the partner is asked to keep the USDT from leaving.
          format: date-time
          type: string
        remainingSeconds:
          description: "Left on the clock that is running, by the server: to wait, to start, or to transfer."
          examples:
            - 600
          format: int64
          type: integer
        sellerChanged:
          description: The link's seller could no longer sell, so the order was matched from the pool.
          type: boolean
        settledKrw:
          examples:
            - 150000
          format: int64
          type: integer
        started:
          type: boolean
        status:
          enum:
            - PENDING
            - MATCHING
            - MATCHED
            - COMPLETED
            - PARTIALLY_COMPLETED
            - CANCELLED
            - EXPIRED
            - FAILED
          type: string
        stoppedBy:
          description: Why an order that is waiting cannot be matched for now. It waits on, past its time too, until that ends or it is cancelled.
          enum:
            - HALTED
            - RATE_STALE
          type: string
        usdt:
          description: What all the cards buy.
          examples:
            - "107.142857"
          type: string
        version:
          examples:
            - 3
          format: int32
          type: integer
      required:
        - code
        - version
        - status
        - closeReason
        - amountKrw
        - payerName
        - network
        - usdt
        - settledKrw
        - creditedUsdt
        - partnerLegKrw
        - claimedKrw
        - claimedUsdt
        - started
        - placedByPartner
        - cancellable
        - cancelling
        - sellerChanged
        - remainingSeconds
        - extendSeconds
        - createdAt
        - outcome
        - cards
      type: object
    BuyerSession:
      additionalProperties: false
      properties:
        canBuy:
          description: False for a token that opens only one order.
          type: boolean
        halted:
          description: New orders are refused for now.
          type: boolean
        maxKrw:
          examples:
            - 10000000
          format: int64
          type: integer
        minKrw:
          examples:
            - 10000
          format: int64
          type: integer
        openOrder:
          $ref: "#/components/schemas/ActiveOrder"
        partnerCode:
          examples:
            - ptn_q7m2kx4vbn6hj3dt5wzr2cyf4a
          type: string
        partnerName:
          examples:
            - 한빛상점
          type: string
        partnerUserId:
          examples:
            - user-2001
          type: string
        payerName:
          description: The name that the partner vouched for. Empty for an order's token.
          examples:
            - 김민수
          type: string
        rate:
          description: The reference rate, if there is a current one. Each card has a rate of its own.
          examples:
            - "1400"
          type: string
        strikes:
          $ref: "#/components/schemas/Strikes"
      required:
        - partnerCode
        - partnerName
        - partnerUserId
        - canBuy
        - payerName
        - minKrw
        - maxKrw
        - strikes
      type: object
    BuyerWarning:
      additionalProperties: false
      properties:
        depositOrderCode:
          description: The order of the latest strike.
          examples:
            - do_q7m2kx4vbn6hj3dt5wzr2cyf4a
          type: string
        partnerUserId:
          examples:
            - user-2001
          type: string
        strikes:
          $ref: "#/components/schemas/Strikes"
        version:
          description: "Always 1: a warning never changes."
          examples:
            - 1
          format: int32
          type: integer
      required:
        - version
        - partnerUserId
        - depositOrderCode
        - strikes
      type: object
    Card:
      additionalProperties: false
      properties:
        account:
          $ref: "#/components/schemas/Account"
          description: Once the order is started.
        amountKorean:
          description: The same amount in Korean units.
          examples:
            - 15만 원
          type: string
        amountKrw:
          examples:
            - 150000
          format: int64
          type: integer
        cases:
          description: Every dispute and claim on this card, oldest first.
          items:
            $ref: "#/components/schemas/Case"
          type: array
        claimCode:
          description: The latest claim on this card.
          examples:
            - clm_q7m2kx4vbn6hj3dt5wzr2cyf4a
          type: string
        claimable:
          description: It closed unpaid, and a claim would open a case.
          type: boolean
        code:
          examples:
            - leg_q7m2kx4vbn6hj3dt5wzr2cyf4a
          type: string
        disputeCode:
          examples:
            - dsp_q7m2kx4vbn6hj3dt5wzr2cyf4a
          type: string
        outcome:
          $ref: "#/components/schemas/Outcome"
        sellerRecord:
          $ref: "#/components/schemas/SellerRecord"
          description: On a seller's card that is still to be paid.
        status:
          enum:
            - CREATED
            - BANK_PENDING
            - DISPUTED
            - SETTLED
            - CANCELLED
            - FAILED
          type: string
        transferElapsedSeconds:
          description: Since the report, by the server's clock.
          examples:
            - 600
          format: int64
          type:
            - integer
            - "null"
        transferReportedAt:
          format: date-time
          type:
            - string
            - "null"
        type:
          enum:
            - P2P
            - LP
            - PARTNER
          type: string
        usdt:
          examples:
            - "107.142857"
          type: string
      required:
        - code
        - type
        - status
        - amountKrw
        - amountKorean
        - usdt
        - transferReportedAt
        - transferElapsedSeconds
        - cases
        - claimable
        - outcome
      type: object
    Case:
      additionalProperties: false
      properties:
        amountKrw:
          description: The card's total. Once the case has ended as CONFIRM or SETTLED, the won that it settled.
          examples:
            - 150000
          format: int64
          type: integer
        buyerUserId:
          description: For the buyer's side.
          examples:
            - user-2001
          type: string
        code:
          examples:
            - dsp_3g6h9j2k5l8z1x4c7v0b3n
          type: string
        createdAt:
          format: date-time
          type: string
        depositOrderCode:
          description: For the buyer's side.
          examples:
            - do_q7m2kx4vbn6hj3dt5wzr2cyf4a
          type: string
        dueAt:
          format: date-time
          type: string
        feeUsdt:
          description: The fee on that, for the buyer's partner. Zero for anyone who does not pay it.
          examples:
            - "0.321428"
          type: string
        heldUsdt:
          description: "For the buyer's partner: what an open fraud report holds of its balance."
          examples:
            - "107.142857"
          type: string
        kind:
          enum:
            - DISPUTE
            - CLAIM
            - FRAUD_REPORT
          type: string
        legCode:
          description: The first leg of the card. A fraud report is about this leg alone, and its amounts are what the leg paid.
          examples:
            - leg_q7m2kx4vbn6hj3dt5wzr2cyf4a
          type: string
        legs:
          description: "For the seller's side of a SETTLED claim: who paid what."
          items:
            $ref: "#/components/schemas/ClaimedLeg"
          type: array
        payerName:
          examples:
            - 김민수
          type: string
        receivedKrw:
          description: The won that arrived, and that no earlier case of the card recorded.
          examples:
            - 150000
          format: int64
          type: integer
        refundAccountGiven:
          description: The buyer's side has said whom to pay. The account is in the case's own reply.
          type: boolean
        refundKrw:
          description: What the payee owes the buyer.
          examples:
            - 150000
          format: int64
          type: integer
        refundPaidAt:
          format: date-time
          type: string
        refundSentAt:
          description: When the payee said that all of it was sent. It is owed until it is marked paid.
          format: date-time
          type: string
        refundSentKrw:
          description: What the payee has said is sent. If the refund has grown since, only the rest is to be sent.
          examples:
            - 150000
          format: int64
          type: integer
        releaseAfter:
          description: "For the buyer's side of a SETTLED claim: as on a closed order."
          format: date-time
          type: string
        resolution:
          enum:
            - CONFIRM
            - CANCEL
            - SETTLED
            - REFUNDED
            - REJECTED
            - RETURNED
            - DISMISSED
          type: string
        resolvedAt:
          format: date-time
          type:
            - string
            - "null"
        sellerUserId:
          description: For the seller's side. If two sellers paid a claim, each has a claim.resolved with their own share, and otherwise legs names them.
          examples:
            - user-1001
          type: string
        shortKrw:
          description: The rest of the card's total, if the case settled only a part.
          examples:
            - 150000
          format: int64
          type: integer
        source:
          enum:
            - BUYER
            - SELLER
            - BANK_CHECK
            - CONFIRM_TIMEOUT
            - EXPIRY
            - LP
            - OPERATOR
          type: string
        status:
          description: A dispute ends as RESOLVED, any other case as its resolution.
          enum:
            - OPEN
            - RESOLVED
            - SETTLED
            - REFUNDED
            - REJECTED
            - RETURNED
            - DISMISSED
          type: string
        unread:
          description: "For the buyer's and the seller's own pages: others' messages that they have yet to read."
          examples:
            - 1
          format: int32
          type: integer
        usdt:
          description: What amountKrw buys. It moves only with CONFIRM or SETTLED, and back with RETURNED.
          examples:
            - "107.142857"
          type: string
        version:
          description: Rises with every change, until a claim is SETTLED.
          examples:
            - 3
          format: int32
          type: integer
        withdrawOrderCode:
          description: For the seller's side.
          examples:
            - wo_q7m2kx4vbn6hj3dt5wzr2cyf4a
          type: string
      required:
        - code
        - version
        - kind
        - legCode
        - amountKrw
        - usdt
        - feeUsdt
        - payerName
        - source
        - status
        - dueAt
        - resolvedAt
        - createdAt
      type: object
    CaseDetail:
      additionalProperties: false
      properties:
        acceptsEntries:
          description: Messages and files can be added while it is open, or a refund is owed.
          type: boolean
        amountKrw:
          description: The card's total. Once the case has ended as CONFIRM or SETTLED, the won that it settled.
          examples:
            - 150000
          format: int64
          type: integer
        buyerUserId:
          description: For the buyer's side.
          examples:
            - user-2001
          type: string
        code:
          examples:
            - dsp_3g6h9j2k5l8z1x4c7v0b3n
          type: string
        createdAt:
          format: date-time
          type: string
        depositOrderCode:
          description: For the buyer's side.
          examples:
            - do_q7m2kx4vbn6hj3dt5wzr2cyf4a
          type: string
        dueAt:
          format: date-time
          type: string
        feeUsdt:
          description: The fee on that, for the buyer's partner. Zero for anyone who does not pay it.
          examples:
            - "0.321428"
          type: string
        heldUsdt:
          description: "For the buyer's partner: what an open fraud report holds of its balance."
          examples:
            - "107.142857"
          type: string
        kind:
          enum:
            - DISPUTE
            - CLAIM
            - FRAUD_REPORT
          type: string
        legCode:
          description: The first leg of the card. A fraud report is about this leg alone, and its amounts are what the leg paid.
          examples:
            - leg_q7m2kx4vbn6hj3dt5wzr2cyf4a
          type: string
        legs:
          description: "For the seller's side of a SETTLED claim: who paid what."
          items:
            $ref: "#/components/schemas/ClaimedLeg"
          type: array
        payerName:
          examples:
            - 김민수
          type: string
        receivedKrw:
          description: The won that arrived, and that no earlier case of the card recorded.
          examples:
            - 150000
          format: int64
          type: integer
        refundAccount:
          $ref: "#/components/schemas/Account"
          description: Whom to pay, while a refund is owed. Never in lists or events.
        refundAccountGiven:
          description: The buyer's side has said whom to pay. The account is in the case's own reply.
          type: boolean
        refundKrw:
          description: What the payee owes the buyer.
          examples:
            - 150000
          format: int64
          type: integer
        refundPaidAt:
          format: date-time
          type: string
        refundSentAt:
          description: When the payee said that all of it was sent. It is owed until it is marked paid.
          format: date-time
          type: string
        refundSentKrw:
          description: What the payee has said is sent. If the refund has grown since, only the rest is to be sent.
          examples:
            - 150000
          format: int64
          type: integer
        releaseAfter:
          description: "For the buyer's side of a SETTLED claim: as on a closed order."
          format: date-time
          type: string
        resolution:
          enum:
            - CONFIRM
            - CANCEL
            - SETTLED
            - REFUNDED
            - REJECTED
            - RETURNED
            - DISMISSED
          type: string
        resolvedAt:
          format: date-time
          type:
            - string
            - "null"
        sellerUserId:
          description: For the seller's side. If two sellers paid a claim, each has a claim.resolved with their own share, and otherwise legs names them.
          examples:
            - user-1001
          type: string
        shortKrw:
          description: The rest of the card's total, if the case settled only a part.
          examples:
            - 150000
          format: int64
          type: integer
        source:
          enum:
            - BUYER
            - SELLER
            - BANK_CHECK
            - CONFIRM_TIMEOUT
            - EXPIRY
            - LP
            - OPERATOR
          type: string
        status:
          description: A dispute ends as RESOLVED, any other case as its resolution.
          enum:
            - OPEN
            - RESOLVED
            - SETTLED
            - REFUNDED
            - REJECTED
            - RETURNED
            - DISMISSED
          type: string
        timeline:
          description: "Oldest first: every message, and your own side's files."
          items:
            $ref: "#/components/schemas/CaseEntry"
          type: array
        unread:
          description: "For the buyer's and the seller's own pages: others' messages that they have yet to read."
          examples:
            - 1
          format: int32
          type: integer
        usdt:
          description: What amountKrw buys. It moves only with CONFIRM or SETTLED, and back with RETURNED.
          examples:
            - "107.142857"
          type: string
        version:
          description: Rises with every change, until a claim is SETTLED.
          examples:
            - 3
          format: int32
          type: integer
        withdrawOrderCode:
          description: For the seller's side.
          examples:
            - wo_q7m2kx4vbn6hj3dt5wzr2cyf4a
          type: string
        writesAs:
          description: "Your side: BUYER, SELLER, or for a partner both."
          items:
            type: string
          type: array
      required:
        - acceptsEntries
        - timeline
        - code
        - version
        - kind
        - legCode
        - amountKrw
        - usdt
        - feeUsdt
        - payerName
        - source
        - status
        - dueAt
        - resolvedAt
        - createdAt
      type: object
    CaseEntry:
      additionalProperties: false
      properties:
        createdAt:
          format: date-time
          type: string
        evidence:
          $ref: "#/components/schemas/Evidence"
        note:
          $ref: "#/components/schemas/CaseNote"
          description: On an entry of Dari's own, to be worded in the reader's language. Its text is English.
        side:
          enum:
            - BUYER
            - SELLER
            - OPERATOR
            - SYSTEM
          type: string
        text:
          examples:
            - 14:55에 보냈어요.
          type: string
      required:
        - side
        - createdAt
      type: object
    CaseList:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Case"
          type: array
        nextCursor:
          description: Pass it as cursor for the next page. Null on the last page.
          examples:
            - MTA0Mg
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
      type: object
    CaseNote:
      additionalProperties: false
      properties:
        code:
          enum:
            - DEPOSIT_PAID
            - DEPOSIT_LATE
            - DEPOSIT_EXTRA
            - DEPOSIT_AMBIGUOUS
            - DEPOSIT_OTHER_AMOUNT
            - DEPOSIT_OTHER_NAME
          type: string
        deposit:
          $ref: "#/components/schemas/BankDeposit"
      required:
        - code
        - deposit
      type: object
    ChainDeposit:
      additionalProperties: false
      properties:
        amount:
          examples:
            - "5000.000000"
          type: string
        code:
          examples:
            - dep_7h2j5k8l1z4x9c3v6b0n2m
          type: string
        createdAt:
          format: date-time
          type: string
        logIndex:
          examples:
            - 0
          format: int32
          type: integer
        network:
          enum:
            - TRON
            - ETHEREUM
            - POLYGON
            - BSC
          type: string
        status:
          description: LP_DELIVERY is the USDT behind an LP leg, which the leg credits.
          enum:
            - CREDITED
            - REVERSED
            - REVERSAL_SHORT
            - LP_DELIVERY
          type: string
        txHash:
          description: In lower case, without 0x.
          examples:
            - 9f2c4e6a8b0d1f3e5a7c9b2d4f6e8a0c1b3d5f7e9a2c4b6d8f0e1a3c5b7d9f2e
          type: string
        version:
          description: Rises with its status.
          examples:
            - 3
          format: int32
          type: integer
      required:
        - code
        - version
        - status
        - network
        - amount
        - txHash
        - logIndex
        - createdAt
      type: object
    ChainDepositList:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/ChainDeposit"
          type: array
        nextCursor:
          description: Pass it as cursor for the next page. Null on the last page.
          examples:
            - MTA0Mg
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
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
          examples:
            - 100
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
          description: At first true. Off stops new P2P legs, as buyer and as seller. Live legs, LP legs (see lpEnabled) and the fallback account are not affected.
          type: boolean
        parentCode:
          description: Joins that partner's family. Null leaves it.
          examples:
            - ptn_q7m2kx4vbn6hj3dt5wzr2cyf4a
          type:
            - string
            - "null"
          x-omitempty: true
        sellUrl:
          description: Where the seller's page leads a seller who wants to sell more.
          examples:
            - https://shop.example/sell
          type: string
        signInUrl:
          description: Where a link sends a buyer who must sign in first.
          examples:
            - https://shop.example/sign-in
          type: string
        trustedAddressesOnly:
          description: At first false. Refuses a withdrawal to any address that is not trusted.
          type: boolean
        withdrawalReviewUsdt:
          description: The USDT that it may withdraw in 24 hours without review, up to 10000000000. Null follows the setting.
          examples:
            - "10000"
          type:
            - string
            - "null"
          x-omitempty: true
      type: object
    ClaimTotals:
      additionalProperties: false
      properties:
        CREDIT:
          examples:
            - "0.000000"
          type: string
        DEBIT:
          examples:
            - "0.000000"
          type: string
        FEE:
          examples:
            - "0.000000"
          type: string
      required:
        - CREDIT
        - DEBIT
        - FEE
      type: object
    ClaimedLeg:
      additionalProperties: false
      properties:
        amountKrw:
          examples:
            - 150000
          format: int64
          type: integer
        code:
          examples:
            - leg_2n7b4v9c1x6z3l8k5j0h4g
          type: string
        fromOrder:
          description: It came out of the order's hold. Otherwise the order no longer had it, and it came from the partner's available funds.
          type: boolean
        sellerUserId:
          examples:
            - user-1001
          type: string
        usdt:
          examples:
            - "107.142857"
          type: string
        withdrawOrderCode:
          examples:
            - wo_q7m2kx4vbn6hj3dt5wzr2cyf4a
          type: string
      required:
        - code
        - withdrawOrderCode
        - sellerUserId
        - amountKrw
        - usdt
        - fromOrder
      type: object
    Delivery:
      additionalProperties: false
      properties:
        legCodes:
          items:
            type: string
          maxItems: 100
          minItems: 1
          type: array
        reason:
          description: How it was paid, such as the transaction's hash.
          examples:
            - Paid in the day's one transfer
          type: string
      required:
        - legCodes
        - reason
      type: object
    DepositAddress:
      additionalProperties: false
      properties:
        address:
          examples:
            - TJRabPrwbZy45sbavfcjinPJC18kjpRTv8
          type: string
        currency:
          examples:
            - USDT
          type: string
        network:
          enum:
            - TRON
            - ETHEREUM
            - POLYGON
            - BSC
          type: string
      required:
        - currency
        - network
        - address
      type: object
    DepositAddressList:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/DepositAddress"
          type: array
        nextCursor:
          description: Pass it as cursor for the next page. Null on the last page.
          examples:
            - MTA0Mg
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
      type: object
    DepositOrder:
      additionalProperties: false
      properties:
        amountKrw:
          examples:
            - 150000
          format: int64
          type: integer
        cancelling:
          description: Cancelled, but open until the liquidity provider agrees.
          type: boolean
        claimedFeeUsdt:
          description: Their fee. It is not in feeUsdt.
          examples:
            - "0.000000"
          type: string
        claimedKrw:
          description: The won that claims settled, for legs that had closed. It is not in settledKrw.
          examples:
            - 150000
          format: int64
          type: integer
        claimedUsdt:
          description: Credited for those, before the fee. It is not in creditedUsdt.
          examples:
            - "0.000000"
          type: string
        closeReason:
          description: Null until the order has closed.
          enum:
            - ALL_SETTLED
            - PARTIAL_EXPIRE
            - PARTIAL_LATE_SETTLE
            - BUYER_CANCEL
            - ADMIN_CANCEL
            - START_TIMEOUT
            - ALL_CANCELLED
            - NO_SETTLEMENT_EXPIRE
            - UNFILLED_NO_LIQUIDITY
            - MATCH_FAILED
            - null
          type:
            - string
            - "null"
        closedAt:
          format: date-time
          type:
            - string
            - "null"
        code:
          examples:
            - do_8f3k1m6q9w2e5r7t4y0u1p
          type: string
        createdAt:
          format: date-time
          type: string
        creditedUsdt:
          description: Credited to the partner, before the fee.
          examples:
            - "107.142857"
          type: string
        feeUsdt:
          examples:
            - "0.321428"
          type: string
        legs:
          description: Empty until the order is matched.
          items:
            $ref: "#/components/schemas/Leg"
          type: array
        matchWaitSeconds:
          examples:
            - 600
          format: int32
          type: integer
        matchedAt:
          format: date-time
          type:
            - string
            - "null"
        network:
          enum:
            - TRON
            - ETHEREUM
            - POLYGON
            - BSC
          type: string
        partnerLegKrw:
          description: The part of settledKrw that went to the partner's own account, for which no USDT moved.
          examples:
            - 0
          format: int64
          type: integer
        partnerReference:
          examples:
            - order-8841
          type: string
        partnerUserId:
          examples:
            - user-2001
          type: string
        payerName:
          examples:
            - 김민수
          type: string
        releaseAfter:
          description: Until then, do not let the user withdraw what this order credited. Null until something has been.
          format: date-time
          type:
            - string
            - "null"
        sellerChanged:
          description: The link's seller could no longer sell, so the order was matched from the pool.
          type: boolean
        settledKrw:
          description: The won of all settled legs.
          examples:
            - 150000
          format: int64
          type: integer
        startedAt:
          format: date-time
          type:
            - string
            - "null"
        status:
          enum:
            - PENDING
            - MATCHING
            - MATCHED
            - COMPLETED
            - PARTIALLY_COMPLETED
            - CANCELLED
            - EXPIRED
            - FAILED
          type: string
        transferDueAt:
          format: date-time
          type:
            - string
            - "null"
        version:
          description: Rises with every change, so a stale event can be dropped.
          examples:
            - 3
          format: int32
          type: integer
        widgetUrl:
          description: The buyer's page for this order. Left out of lists and events.
          examples:
            - https://dari.example/widgets/p2p/order/do_q7m2kx4vbn6hj3dt5wzr2cyf4a#eyJyIjoiYnV5ZXIifQ.c2lnbmF0dXJl
          type: string
      required:
        - code
        - version
        - status
        - closeReason
        - cancelling
        - partnerUserId
        - payerName
        - partnerReference
        - network
        - amountKrw
        - matchWaitSeconds
        - settledKrw
        - creditedUsdt
        - feeUsdt
        - partnerLegKrw
        - claimedKrw
        - claimedUsdt
        - claimedFeeUsdt
        - sellerChanged
        - matchedAt
        - startedAt
        - transferDueAt
        - closedAt
        - releaseAfter
        - createdAt
        - legs
      type: object
    DepositOrderList:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/DepositOrder"
          type: array
        nextCursor:
          description: Pass it as cursor for the next page. Null on the last page.
          examples:
            - MTA0Mg
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
      type: object
    Detail:
      additionalProperties: false
      properties:
        name:
          examples:
            - Amount
          type: string
        value:
          examples:
            - 25000.000000 USDT
          type: string
      required:
        - name
        - value
      type: object
    EndpointChange:
      additionalProperties: false
      properties:
        description:
          examples:
            - Production
          type: string
        enabled:
          description: Events that happen while it is disabled are only in the feed.
          type: boolean
        eventTypes:
          description: The types to send. All if empty.
          items:
            type: string
          maxItems: 100
          type: array
        url:
          examples:
            - https://shop.example/hooks/dari
          maxLength: 2000
          type: string
      type: object
    EndpointRequest:
      additionalProperties: false
      properties:
        description:
          examples:
            - Production
          type: string
        eventTypes:
          description: The types to send. All if left out or empty.
          items:
            type: string
          maxItems: 100
          type: array
        url:
          examples:
            - https://shop.example/hooks/dari
          maxLength: 2000
          type: string
      required:
        - url
      type: object
    Estimate:
      additionalProperties: false
      properties:
        amountKorean:
          examples:
            - 47만 원
          type: string
        amountKrw:
          examples:
            - 470000
          format: int64
          type: integer
        usdt:
          description: At the reference rate, if there is a current one.
          examples:
            - "335.714285"
          type: string
      required:
        - amountKrw
        - amountKorean
      type: object
    Event:
      additionalProperties: false
      properties:
        consoleUrl:
          description: "In the operator's webhooks of alerts, disputes and claims: where to deal with it."
          examples:
            - https://dari.example/console
          type: string
        data:
          description: The object as it was then. The webhook of the same type gives its schema.
        id:
          description: Also the webhook-id header.
          examples:
            - evt_1042
          type: string
        timestamp:
          format: date-time
          type: string
        type:
          examples:
            - deposit_order.closed
          type: string
      required:
        - id
        - type
        - timestamp
        - data
      type: object
    EventFeed:
      additionalProperties: false
      properties:
        hasMore:
          description: More events are ready now.
          type: boolean
        items:
          items:
            $ref: "#/components/schemas/Event"
          type: array
        nextCursor:
          description: "Keep it, and pass it as cursor to get what comes next. Null only on an empty page: keep the one that you have."
          examples:
            - MTA0Mg
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
        - hasMore
      type: object
    Evidence:
      additionalProperties: false
      properties:
        contentType:
          description: As judged from the content.
          examples:
            - application/pdf
          type: string
        id:
          examples:
            - evd_6w9e2r5t8y1u4i7o0p3a6s
          type: string
        name:
          examples:
            - 이체확인증.pdf
          type: string
        sizeBytes:
          examples:
            - 48213
          format: int64
          type: integer
      required:
        - id
        - name
        - contentType
        - sizeBytes
      type: object
    Explanation:
      additionalProperties: false
      examples:
        - reason: Sent to the exchange without an announcement
      properties:
        reason:
          examples:
            - Sent to the exchange without an announcement
          type: string
        withdrawalCode:
          description: An open withdrawal that it paid before anybody had taken it. That is then confirmed.
          examples:
            - wd_q7m2kx4vbn6hj3dt5wzr2cyf4a
          maxLength: 100
          type: string
      required:
        - reason
      type: object
    Failure:
      additionalProperties: false
      properties:
        reason:
          description: The partner sees it.
          examples:
            - Reported as fraud
          type: string
      type: object
    FeeAccount:
      additionalProperties: false
      properties:
        collected:
          examples:
            - "0.000000"
          type: string
        earned:
          $ref: "#/components/schemas/Fees"
        network:
          enum:
            - TRON
            - ETHEREUM
            - POLYGON
            - BSC
          type: string
        uncollected:
          examples:
            - "0.000000"
          type: string
      required:
        - network
        - earned
        - collected
        - uncollected
      type: object
    FeeCollection:
      additionalProperties: false
      properties:
        amount:
          description: USDT, at most the network's uncollected fees.
          examples:
            - "12.5"
          maxLength: 60
          type: string
        network:
          description: TRON, ETHEREUM, POLYGON or BSC. TRON unless given.
          examples:
            - TRON
          type: string
        partnerCode:
          examples:
            - ptn_q7m2kx4vbn6hj3dt5wzr2cyf4a
          maxLength: 100
          type: string
      required:
        - partnerCode
        - amount
      type: object
    Fees:
      additionalProperties: false
      properties:
        trade:
          description: On settled legs.
          examples:
            - "0.000000"
          type: string
        withdrawal:
          description: On chain withdrawals.
          examples:
            - "0.000000"
          type: string
      required:
        - trade
        - withdrawal
      type: object
    FreezeRequest:
      additionalProperties: false
      properties:
        reason:
          description: For the operator's log.
          examples:
            - A server of ours was broken into
          type: string
      type: object
    Halt:
      additionalProperties: false
      properties:
        causes:
          description: All that a resume would end, oldest first.
          items:
            $ref: "#/components/schemas/HaltCause"
          type: array
        halted:
          type: boolean
        reason:
          description: That of the latest cause. Empty unless halted.
          examples:
            - Reported as fraud
          type: string
      required:
        - halted
        - reason
        - causes
      type: object
    HaltCause:
      additionalProperties: false
      properties:
        cause:
          enum:
            - PERSON
            - AUDIT
            - OUTFLOW
            - RESTORE
          type: string
        createdAt:
          format: date-time
          type: string
        haltedBy:
          description: The person, as in the log.
          examples:
            - operator:minji
          type: string
        reason:
          examples:
            - Reported as fraud
          type: string
      required:
        - cause
        - reason
        - createdAt
      type: object
    HaltRequest:
      additionalProperties: false
      properties:
        reason:
          description: For operators only.
          examples:
            - The custodian reports a breach
          type: string
      type: object
    IncomingTransfer:
      additionalProperties: false
      properties:
        address:
          examples:
            - TJRabPrwbZy45sbavfcjinPJC18kjpRTv8
          type: string
        amount:
          examples:
            - "5000.000000"
          type: string
        block:
          examples:
            - 68204117
          format: int64
          type: integer
        network:
          enum:
            - TRON
            - ETHEREUM
            - POLYGON
            - BSC
          type: string
        txHash:
          description: In lower case, without 0x.
          examples:
            - 9f2c4e6a8b0d1f3e5a7c9b2d4f6e8a0c1b3d5f7e9a2c4b6d8f0e1a3c5b7d9f2e
          type: string
      required:
        - network
        - address
        - amount
        - txHash
        - block
      type: object
    IncomingTransferList:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/IncomingTransfer"
          type: array
        nextCursor:
          description: Pass it as cursor for the next page. Null on the last page.
          examples:
            - MTA0Mg
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
      type: object
    JournalEntry:
      additionalProperties: false
      properties:
        amountKrw:
          description: The signed change to availableKrw, so the journal sums to it. Zero for SETTLE.
          examples:
            - 150000
          format: int64
          type: integer
        createdAt:
          format: date-time
          type: string
        legCode:
          examples:
            - leg_q7m2kx4vbn6hj3dt5wzr2cyf4a
          type: string
        settledKrw:
          description: The locked won that a SETTLE makes final.
          examples:
            - 150000
          format: int64
          type: integer
        type:
          enum:
            - CHARGE
            - LOCK
            - UNLOCK
            - SETTLE
            - RELEASE
          type: string
      required:
        - type
        - amountKrw
        - createdAt
      type: object
    JournalEntryList:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/JournalEntry"
          type: array
        nextCursor:
          description: Pass it as cursor for the next page. Null on the last page.
          examples:
            - MTA0Mg
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
      type: object
    Key:
      additionalProperties: false
      properties:
        allowedIps:
          description: The addresses or ranges from which it works. Empty for any.
          items:
            type: string
          type: array
        apiKey:
          description: Shown once, in the reply that creates it.
          examples:
            - dari_key_q7m2kx4vbn6hj3dt5wzr2cyf4a
          type: string
        code:
          examples:
            - key_q7m2kx4vbn6hj3dt5wzr2cyf4a
          type: string
        compromised:
          description: It, or a key that it descends from, was revoked as compromised.
          type: boolean
        createdAt:
          format: date-time
          type: string
        expiresAt:
          format: date-time
          type:
            - string
            - "null"
        hint:
          description: The key's last four characters.
          examples:
            - yf4a
          type: string
        lastUsedAt:
          description: Up to a minute behind.
          format: date-time
          type:
            - string
            - "null"
        madeBy:
          description: The person or the key that made it, as in the log. Null if that was not recorded.
          examples:
            - operator:minji
          type:
            - string
            - "null"
        name:
          examples:
            - production
          type: string
        revokedAt:
          format: date-time
          type:
            - string
            - "null"
        scopes:
          description: Of read, trade, withdraw and manage.
          items:
            type: string
          type: array
      required:
        - code
        - name
        - hint
        - scopes
        - allowedIps
        - expiresAt
        - madeBy
        - lastUsedAt
        - compromised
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
          examples:
            - MTA0Mg
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
      type: object
    LPDebt:
      additionalProperties: false
      properties:
        amount:
          description: What the leg credited.
          examples:
            - "100.000000"
          type: string
        createdAt:
          format: date-time
          type: string
        dueAt:
          format: date-time
          type: string
        endedAt:
          format: date-time
          type:
            - string
            - "null"
        legCode:
          examples:
            - leg_q7m2kx4vbn6hj3dt5wzr2cyf4a
          type: string
        network:
          enum:
            - TRON
            - ETHEREUM
            - POLYGON
            - BSC
          type: string
        orderCode:
          examples:
            - do_q7m2kx4vbn6hj3dt5wzr2cyf4a
          type: string
        owed:
          examples:
            - "100.000000"
          type: string
        reason:
          examples:
            - Reported as fraud
          type:
            - string
            - "null"
        recordedBy:
          description: The admin on whose word it ended.
          examples:
            - operator:back office
          type:
            - string
            - "null"
        txHash:
          description: The transaction that the provider named as its delivery.
          examples:
            - 9f2c4e6a8b0d1f3e5a7c9b2d4f6e8a0c1b3d5f7e9a2c4b6d8f0e1a3c5b7d9f2e
          type: string
      required:
        - legCode
        - orderCode
        - network
        - amount
        - owed
        - dueAt
        - recordedBy
        - reason
        - endedAt
        - createdAt
      type: object
    LPDebtList:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/LPDebt"
          type: array
        nextCursor:
          description: Pass it as cursor for the next page. Null on the last page.
          examples:
            - MTA0Mg
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
      type: object
    LedgerEntry:
      additionalProperties: false
      properties:
        amount:
          description: Signed.
          examples:
            - "-107.142857"
          type: string
        amountKrw:
          examples:
            - 150000
          format: int64
          type: integer
        balanceAfter:
          examples:
            - "4892.857143"
          type: string
        code:
          description: The leg, fraud report, chain deposit, withdrawal, adjustment or collection of fees that caused it. Unique together with type.
          examples:
            - adj_q7m2kx4vbn6hj3dt5wzr2cyf4a
          type: string
        counterAccount:
          enum:
            - CHAIN
            - P2P
            - LP
            - FEES
            - OPERATOR
          type: string
        createdAt:
          format: date-time
          type: string
        currency:
          examples:
            - USDT
          type: string
        id:
          description: Rises within a network.
          examples:
            - 1042
          format: int64
          type: integer
        legCode:
          examples:
            - leg_q7m2kx4vbn6hj3dt5wzr2cyf4a
          type: string
        network:
          enum:
            - TRON
            - ETHEREUM
            - POLYGON
            - BSC
          type: string
        orderCode:
          description: Your deposit or withdraw order.
          examples:
            - do_q7m2kx4vbn6hj3dt5wzr2cyf4a
          type: string
        partnerReference:
          examples:
            - order-8841
          type: string
        partnerUserId:
          examples:
            - user-2001
          type: string
        rate:
          examples:
            - "1400"
          type: string
        reason:
          description: The operator's reason for an adjustment.
          examples:
            - Reported as fraud
          type: string
        txHash:
          description: In lower case, without 0x.
          examples:
            - 9f2c4e6a8b0d1f3e5a7c9b2d4f6e8a0c1b3d5f7e9a2c4b6d8f0e1a3c5b7d9f2e
          type: string
        type:
          enum:
            - CREDIT
            - DEBIT
            - FEE
            - ADJUSTMENT
          type: string
        version:
          description: "Always 1: an entry never changes."
          examples:
            - 1
          format: int32
          type: integer
      required:
        - version
        - id
        - code
        - type
        - counterAccount
        - currency
        - network
        - amount
        - balanceAfter
        - createdAt
      type: object
    LedgerEntryList:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/LedgerEntry"
          type: array
        nextCursor:
          description: Pass it as cursor for the next page. Null on the last page.
          examples:
            - MTA0Mg
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
      type: object
    Leg:
      additionalProperties: false
      properties:
        account:
          $ref: "#/components/schemas/Account"
          description: Where to pay. Only in a started deposit order, never in lists or events.
        amountKrw:
          description: What it asks for. Once it has settled, what was paid.
          examples:
            - 150000
          format: int64
          type: integer
        amountNote:
          description: The bank shows a deposit in the payer's name, of another amount.
          enum:
            - AMOUNT_SHORT
            - AMOUNT_OVER
          type: string
        cardAmountKrw:
          description: "The total of the card: what the bank transfer should be."
          examples:
            - 150000
          format: int64
          type: integer
        cardCode:
          description: Legs with the same cardCode are paid by one transfer, and are reported, confirmed and disputed together.
          examples:
            - leg_q7m2kx4vbn6hj3dt5wzr2cyf4a
          type: string
        checkByHand:
          description: "For the seller's side: why the payee was asked to check by hand, while that holds: AMBIGUOUS, BANK_UNAVAILABLE or NOT_CONNECTED."
          examples:
            - AMBIGUOUS
          type: string
        claimedKrw:
          description: What a claim settled, after the leg had closed.
          examples:
            - 150000
          format: int64
          type: integer
        claimedUsdt:
          examples:
            - "107.142857"
          type: string
        closedAt:
          format: date-time
          type:
            - string
            - "null"
        code:
          examples:
            - leg_2n7b4v9c1x6z3l8k5j0h4g
          type: string
        confirmDueAt:
          format: date-time
          type:
            - string
            - "null"
        createdAt:
          format: date-time
          type: string
        depositOrderCode:
          description: For the buyer's side.
          examples:
            - do_q7m2kx4vbn6hj3dt5wzr2cyf4a
          type: string
        notedKrw:
          description: That deposit's amount.
          examples:
            - 150000
          format: int64
          type: integer
        payerName:
          examples:
            - 김민수
          type: string
        rate:
          description: Won per USDT. Zero on a PARTNER leg.
          examples:
            - "1400"
          type: string
        sellerUserId:
          description: For the seller's side.
          examples:
            - user-1001
          type: string
        settledBy:
          enum:
            - PAYEE
            - BANK
            - LP
            - RULING
          type: string
        shortKrw:
          description: The rest of what it asked for, if a ruling settled only a part.
          examples:
            - 150000
          format: int64
          type: integer
        status:
          enum:
            - CREATED
            - BANK_PENDING
            - DISPUTED
            - SETTLED
            - CANCELLED
            - FAILED
          type: string
        transferDueAt:
          format: date-time
          type:
            - string
            - "null"
        transferReportedAt:
          format: date-time
          type:
            - string
            - "null"
        type:
          enum:
            - P2P
            - LP
            - PARTNER
          type: string
        usdt:
          description: What amountKrw buys. Zero on a PARTNER leg.
          examples:
            - "107.142857"
          type: string
        version:
          description: Rises as the leg changes, and never once it has settled.
          examples:
            - 3
          format: int32
          type: integer
        withdrawOrderCode:
          description: For the seller's side.
          examples:
            - wo_q7m2kx4vbn6hj3dt5wzr2cyf4a
          type: string
      required:
        - code
        - cardCode
        - version
        - type
        - status
        - amountKrw
        - cardAmountKrw
        - usdt
        - rate
        - payerName
        - transferDueAt
        - transferReportedAt
        - confirmDueAt
        - closedAt
        - createdAt
      type: object
    Limits:
      additionalProperties: false
      properties:
        buyerDailyKrw:
          examples:
            - 5000000
          format: int64
          type:
            - integer
            - "null"
        newBuyerDailyKrw:
          examples:
            - 500000
          format: int64
          type:
            - integer
            - "null"
        sellDailyKrw:
          examples:
            - 900000000
          format: int64
          type:
            - integer
            - "null"
        totalDailyKrw:
          examples:
            - 900000000
          format: int64
          type:
            - integer
            - "null"
      required:
        - buyerDailyKrw
        - newBuyerDailyKrw
        - totalDailyKrw
        - sellDailyKrw
      type: object
    Link:
      additionalProperties: false
      properties:
        advertised:
          type: boolean
        amountKrw:
          description: Null on a payment link, where the buyer types the amount.
          examples:
            - 470000
          format: int64
          type:
            - integer
            - "null"
        code:
          examples:
            - lnk_5t8y2u6i9o3p7a1s4d0f2g
          type: string
        createdAt:
          format: date-time
          type: string
        depositOrderCode:
          description: The order that using the link made.
          examples:
            - do_q7m2kx4vbn6hj3dt5wzr2cyf4a
          type: string
        expiresAt:
          format: date-time
          type: string
        matchWaitSeconds:
          examples:
            - 600
          format: int32
          type: integer
        network:
          enum:
            - TRON
            - ETHEREUM
            - POLYGON
            - BSC
          type: string
        partnerReference:
          examples:
            - order-8841
          type: string
        partnerUserId:
          description: Empty if the buyer signs in first.
          examples:
            - user-2001
          type: string
        sellerName:
          description: That order's seller, masked.
          examples:
            - 김*수
          type: string
        status:
          enum:
            - ACTIVE
            - USED
            - EXPIRED
            - CANCELLED
          type: string
        title:
          examples:
            - USDT 충전
          type: string
        url:
          examples:
            - https://dari.example/widgets/matching-links/lnk_q7m2kx4vbn6hj3dt5wzr2cyf4a
          type: string
        version:
          description: 1 while it is active, and then 2.
          examples:
            - 3
          format: int32
          type: integer
        withdrawOrderCode:
          description: The order that the link reserves.
          examples:
            - wo_q7m2kx4vbn6hj3dt5wzr2cyf4a
          type: string
      required:
        - code
        - version
        - url
        - status
        - amountKrw
        - network
        - title
        - partnerUserId
        - partnerReference
        - matchWaitSeconds
        - advertised
        - expiresAt
        - createdAt
      type: object
    LinkList:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Link"
          type: array
        nextCursor:
          description: Pass it as cursor for the next page. Null on the last page.
          examples:
            - MTA0Mg
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
      type: object
    LinkTerms:
      additionalProperties: false
      properties:
        amountKrw:
          description: Null on a payment link.
          examples:
            - 470000
          format: int64
          type:
            - integer
            - "null"
        code:
          examples:
            - lnk_q7m2kx4vbn6hj3dt5wzr2cyf4a
          type: string
        halted:
          description: New orders are refused for now.
          type: boolean
        maxKrw:
          examples:
            - 470000
          format: int64
          type: integer
        minKrw:
          description: Equal to maxKrw if the amount is fixed.
          examples:
            - 10000
          format: int64
          type: integer
        orderCode:
          description: The order that the link made, if the request's token is its buyer's.
          examples:
            - do_q7m2kx4vbn6hj3dt5wzr2cyf4a
          type: string
        partnerCode:
          examples:
            - ptn_q7m2kx4vbn6hj3dt5wzr2cyf4a
          type: string
        partnerName:
          examples:
            - 한빛상점
          type: string
        remainingSeconds:
          examples:
            - 600
          format: int64
          type: integer
        sellerName:
          description: The reserved seller, masked.
          examples:
            - 김*수
          type: string
        signInRequired:
          description: Using it needs a widget token.
          type: boolean
        signInUrl:
          description: The partner's signInUrl, with the link's address as returnUrl.
          examples:
            - https://shop.example/sign-in
          type: string
        status:
          enum:
            - ACTIVE
            - USED
            - EXPIRED
            - CANCELLED
          type: string
        title:
          examples:
            - USDT 충전
          type: string
      required:
        - code
        - status
        - title
        - partnerCode
        - partnerName
        - amountKrw
        - minKrw
        - maxKrw
        - signInRequired
        - remainingSeconds
      type: object
    LinkUse:
      additionalProperties: false
      properties:
        amountKrw:
          anyOf:
            - format: int64
              type: integer
            - type: string
          description: Needed on a payment link. On a reserved link it may be less than the link's.
          examples:
            - 150000
          x-go-type: int64
        payerName:
          description: The name that the transfer will come from. A widget token's name takes its place.
          examples:
            - 김민수
          type: string
      type: object
    ListedLeg:
      additionalProperties: false
      properties:
        account:
          $ref: "#/components/schemas/Account"
          description: Where to pay. Only in a started deposit order, never in lists or events.
        amountKrw:
          description: What it asks for. Once it has settled, what was paid.
          examples:
            - 150000
          format: int64
          type: integer
        amountNote:
          description: The bank shows a deposit in the payer's name, of another amount.
          enum:
            - AMOUNT_SHORT
            - AMOUNT_OVER
          type: string
        buyerUserId:
          description: For the buyer's side.
          examples:
            - user-2001
          type: string
        cardAmountKrw:
          description: "The total of the card: what the bank transfer should be."
          examples:
            - 150000
          format: int64
          type: integer
        cardCode:
          description: Legs with the same cardCode are paid by one transfer, and are reported, confirmed and disputed together.
          examples:
            - leg_q7m2kx4vbn6hj3dt5wzr2cyf4a
          type: string
        checkByHand:
          description: "For the seller's side: why the payee was asked to check by hand, while that holds: AMBIGUOUS, BANK_UNAVAILABLE or NOT_CONNECTED."
          examples:
            - AMBIGUOUS
          type: string
        claimedKrw:
          description: What a claim settled, after the leg had closed.
          examples:
            - 150000
          format: int64
          type: integer
        claimedUsdt:
          examples:
            - "107.142857"
          type: string
        closedAt:
          format: date-time
          type:
            - string
            - "null"
        code:
          examples:
            - leg_2n7b4v9c1x6z3l8k5j0h4g
          type: string
        confirmDueAt:
          format: date-time
          type:
            - string
            - "null"
        createdAt:
          format: date-time
          type: string
        depositOrderCode:
          description: For the buyer's side.
          examples:
            - do_q7m2kx4vbn6hj3dt5wzr2cyf4a
          type: string
        network:
          enum:
            - TRON
            - ETHEREUM
            - POLYGON
            - BSC
          type: string
        notedKrw:
          description: That deposit's amount.
          examples:
            - 150000
          format: int64
          type: integer
        payerName:
          examples:
            - 김민수
          type: string
        rate:
          description: Won per USDT. Zero on a PARTNER leg.
          examples:
            - "1400"
          type: string
        sellerUserId:
          description: For the seller's side.
          examples:
            - user-1001
          type: string
        settledBy:
          enum:
            - PAYEE
            - BANK
            - LP
            - RULING
          type: string
        shortKrw:
          description: The rest of what it asked for, if a ruling settled only a part.
          examples:
            - 150000
          format: int64
          type: integer
        status:
          enum:
            - CREATED
            - BANK_PENDING
            - DISPUTED
            - SETTLED
            - CANCELLED
            - FAILED
          type: string
        transferDueAt:
          format: date-time
          type:
            - string
            - "null"
        transferReportedAt:
          format: date-time
          type:
            - string
            - "null"
        type:
          enum:
            - P2P
            - LP
            - PARTNER
          type: string
        usdt:
          description: What amountKrw buys. Zero on a PARTNER leg.
          examples:
            - "107.142857"
          type: string
        version:
          description: Rises as the leg changes, and never once it has settled.
          examples:
            - 3
          format: int32
          type: integer
        withdrawOrderCode:
          description: For the seller's side.
          examples:
            - wo_q7m2kx4vbn6hj3dt5wzr2cyf4a
          type: string
      required:
        - network
        - code
        - cardCode
        - version
        - type
        - status
        - amountKrw
        - cardAmountKrw
        - usdt
        - rate
        - payerName
        - transferDueAt
        - transferReportedAt
        - confirmDueAt
        - closedAt
        - createdAt
      type: object
    ListedLegList:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/ListedLeg"
          type: array
        nextCursor:
          description: Pass it as cursor for the next page. Null on the last page.
          examples:
            - MTA0Mg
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
        accountChangedAt:
          description: When the account, or the name on it, was last changed.
          format: date-time
          type: string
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
        bankConnecting:
          description: A connection is waiting for the bank's answer.
          type: boolean
        bankProblem:
          description: Why the last connection ended, or was not made.
          enum:
            - LOGIN_REFUSED
            - ACCOUNT_REFUSED
            - HOLDER_MISMATCH
            - CONNECTION_LOST
            - BANK_UNAVAILABLE
          type: string
        closedAt:
          format: date-time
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
        noticesRefusedAt:
          description: "Since when Telegram has refused the seller's notices: they have blocked the bot, or never started it."
          format: date-time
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
        record:
          $ref: "#/components/schemas/SellerRecord"
          description: Left out of lists and events.
        telegramChatId:
          examples:
            - "123456789"
          type: string
        tradingStatus:
          enum:
            - ACTIVE
            - PAUSED
          type: string
        version:
          description: Rises with every change.
          examples:
            - 3
          format: int32
          type: integer
      required:
        - partnerUserId
        - version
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
          description: The numeric id of a chat that has started the bot. Left out, a chat that the seller linked stays.
          examples:
            - "123456789"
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
          examples:
            - MTA0Mg
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
      type: object
    MinRate:
      additionalProperties: false
      properties:
        minRate:
          description: Won per USDT. Null or left out, any rate will do.
          examples:
            - "1380"
          type:
            - string
            - "null"
          x-omitempty: true
      type: object
    NewAnnouncement:
      additionalProperties: false
      properties:
        address:
          description: Where it goes.
          examples:
            - TJRabPrwbZy45sbavfcjinPJC18kjpRTv8
          maxLength: 200
          type: string
        amount:
          description: Exactly the USDT of one transfer.
          examples:
            - "20000"
          maxLength: 60
          type: string
        network:
          description: TRON, ETHEREUM, POLYGON or BSC. TRON unless given.
          examples:
            - TRON
          type: string
        reason:
          examples:
            - To the exchange, to rebalance
          type: string
      required:
        - address
        - amount
        - reason
      type: object
    NewBankDeposit:
      additionalProperties: false
      examples:
        - accountNumber: 110-555-012345
          amountKrw: 150000
          at: "2026-03-02T14:55:00+09:00"
          bankCode: "0088"
          id: tx-20260302-0042
          payerName: 김민수
      properties:
        accountNumber:
          description: Yours, or one of your members'.
          examples:
            - 3333-01-1234567
          type: string
        amountKrw:
          anyOf:
            - format: int64
              type: integer
            - type: string
          description: "Whole won: an integer, or text such as \"150,000원\"."
          examples:
            - 150000
          x-go-type: int64
        at:
          description: When the bank took it.
          format: date-time
          type: string
        bankCode:
          examples:
            - "0090"
          type: string
        id:
          description: The feed's own id for it. Sending it again changes nothing.
          examples:
            - tx-20260302-0042
          type: string
        payerName:
          description: As the bank shows it.
          examples:
            - 김민수
          type: string
      required:
        - id
        - bankCode
        - accountNumber
        - amountKrw
        - payerName
        - at
      type: object
    NewClaim:
      additionalProperties: false
      properties:
        cardCode:
          description: The card that was paid. Without it, every card that failed or was cancelled is claimed.
          examples:
            - leg_q7m2kx4vbn6hj3dt5wzr2cyf4a
          type: string
        reason:
          examples:
            - 14:55에 보냈어요.
          type: string
      type: object
    NewDepositOrder:
      additionalProperties: false
      properties:
        amountKrw:
          anyOf:
            - format: int64
              type: integer
            - type: string
          description: "Whole won: an integer, or text such as \"150,000원\"."
          examples:
            - 150000
          x-go-type: int64
        matchWaitSeconds:
          description: How long to wait for sellers before a fallback is tried.
          examples:
            - 600
          format: int32
          maximum: 600
          minimum: 0
          type: integer
        network:
          description: TRON, ETHEREUM, POLYGON or BSC. TRON unless given.
          examples:
            - TRON
          type: string
        partnerReference:
          description: Your own id for the order. It appears in events and the ledger.
          examples:
            - order-8841
          type: string
        partnerUserId:
          examples:
            - user-2001
          type: string
        payerName:
          description: The name that the transfer will come from.
          examples:
            - 김민수
          type: string
      required:
        - partnerUserId
        - payerName
        - amountKrw
      type: object
    NewDispute:
      additionalProperties: false
      properties:
        reason:
          examples:
            - 입금이 확인되지 않아요.
          type: string
      type: object
    NewFraudReport:
      additionalProperties: false
      properties:
        reason:
          description: Every party reads it, the buyer too.
          examples:
            - 이 입금 때문에 계좌가 지급정지됐어요.
          type: string
      required:
        - reason
      type: object
    NewKey:
      additionalProperties: false
      examples:
        - name: back office
          scopes:
            - read
            - trade
      properties:
        allowedIps:
          description: The addresses or ranges, such as 203.0.113.0/24, from which it works. The maker's unless given.
          items:
            type: string
          maxItems: 50
          type: array
        expiresAt:
          description: The maker's unless given.
          format: date-time
          type: string
        name:
          description: What the key is for.
          examples:
            - production
          type: string
        scopes:
          description: Any of read, trade, withdraw and manage. The maker's unless given.
          items:
            type: string
          maxItems: 8
          type: array
      type: object
    NewLimits:
      additionalProperties: false
      properties:
        buyerDailyKrw:
          anyOf:
            - format: int64
              type: integer
            - type: string
          description: For each buyer.
          examples:
            - 5000000
          x-go-type: int64
        newBuyerDailyKrw:
          anyOf:
            - format: int64
              type: integer
            - type: string
          description: For a buyer until a week after their first paid order.
          examples:
            - 500000
          x-go-type: int64
        sellDailyKrw:
          anyOf:
            - format: int64
              type: integer
            - type: string
          description: What all the partner's sellers may put on sale, together. It bounds what a stolen key can sell.
          examples:
            - 900000000
          x-go-type: int64
        totalDailyKrw:
          anyOf:
            - format: int64
              type: integer
            - type: string
          description: For all the partner's buyers together.
          examples:
            - 900000000
          x-go-type: int64
      type: object
    NewLink:
      additionalProperties: false
      properties:
        amountKrw:
          anyOf:
            - format: int64
              type: integer
            - type: string
          description: Without it, the buyer types the amount.
          examples:
            - 150000
          x-go-type: int64
        expiresMinutes:
          description: 60 for a plain link. A reservation lasts no longer than reservationSeconds.
          examples:
            - 30
          format: int32
          maximum: 10080
          minimum: 1
          type: integer
        matchWaitSeconds:
          examples:
            - 600
          format: int32
          maximum: 600
          minimum: 0
          type: integer
        network:
          description: TRON, ETHEREUM, POLYGON or BSC. TRON unless given.
          examples:
            - TRON
          type: string
        partnerReference:
          description: Passed on to the order.
          examples:
            - order-8841
          type: string
        partnerUserId:
          description: Who buys. Without it, the buyer signs in first.
          examples:
            - user-2001
          type: string
        title:
          description: Shown to the buyer.
          examples:
            - USDT 충전
          type: string
      type: object
    NewMessage:
      additionalProperties: false
      properties:
        side:
          description: For a partner that is on both sides. BUYER unless given.
          enum:
            - BUYER
            - SELLER
          type: string
        text:
          description: At most 2,000 characters.
          examples:
            - 14:55에 보냈어요.
          type: string
      required:
        - text
      type: object
    NewPartner:
      additionalProperties: false
      examples:
        - allowedOrigins:
            - https://shop.example
          feeBps: 30
          name: 한빛상점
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
          examples:
            - 100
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
          description: At first true. Off stops new P2P legs, as buyer and as seller. Live legs, LP legs (see lpEnabled) and the fallback account are not affected.
          type: boolean
        parentCode:
          description: Joins that partner's family. Null leaves it.
          examples:
            - ptn_q7m2kx4vbn6hj3dt5wzr2cyf4a
          type:
            - string
            - "null"
          x-omitempty: true
        sellUrl:
          description: Where the seller's page leads a seller who wants to sell more.
          examples:
            - https://shop.example/sell
          type: string
        signInUrl:
          description: Where a link sends a buyer who must sign in first.
          examples:
            - https://shop.example/sign-in
          type: string
        trustedAddressesOnly:
          description: At first false. Refuses a withdrawal to any address that is not trusted.
          type: boolean
        withdrawalReviewUsdt:
          description: The USDT that it may withdraw in 24 hours without review, up to 10000000000. Null follows the setting.
          examples:
            - "10000"
          type:
            - string
            - "null"
          x-omitempty: true
      required:
        - name
      type: object
    NewPurchase:
      additionalProperties: false
      properties:
        amountKrw:
          anyOf:
            - format: int64
              type: integer
            - type: string
          description: "Whole won: an integer, or text such as \"150,000원\"."
          examples:
            - 150000
          x-go-type: int64
        network:
          description: TRON, ETHEREUM, POLYGON or BSC. TRON unless given.
          examples:
            - TRON
          type: string
      required:
        - amountKrw
      type: object
    NewReservation:
      additionalProperties: false
      properties:
        expiresMinutes:
          description: 60 for a plain link. A reservation lasts no longer than reservationSeconds.
          examples:
            - 30
          format: int32
          maximum: 10080
          minimum: 1
          type: integer
        matchWaitSeconds:
          examples:
            - 600
          format: int32
          maximum: 600
          minimum: 0
          type: integer
        partnerReference:
          description: Passed on to the order.
          examples:
            - order-8841
          type: string
        partnerUserId:
          description: Who buys. Without it, the buyer signs in first.
          examples:
            - user-2001
          type: string
        title:
          description: Shown to the buyer.
          examples:
            - USDT 충전
          type: string
        withdrawOrderCode:
          examples:
            - wo_4k2m9x7q1c8v5b3n6h0j2d
          type: string
      required:
        - withdrawOrderCode
      type: object
    NewToken:
      additionalProperties: false
      properties:
        name:
          description: What it is for. The action log names its owner.
          examples:
            - back office
          type: string
      required:
        - name
      type: object
    NewTrustedAddress:
      additionalProperties: false
      properties:
        address:
          examples:
            - TJRabPrwbZy45sbavfcjinPJC18kjpRTv8
          maxLength: 200
          type: string
        label:
          examples:
            - Cold wallet
          type: string
        network:
          description: TRON, ETHEREUM, POLYGON or BSC. TRON unless given.
          examples:
            - TRON
          type: string
      required:
        - address
      type: object
    NewUserLimit:
      additionalProperties: false
      properties:
        dailyKrw:
          anyOf:
            - format: int64
              type: integer
            - type: string
          description: In place of the caller's other limits on a buyer, so it may be higher. Left out, it is lifted.
          examples:
            - 1000000
          x-go-type: int64
      type: object
    NewWalletAddress:
      additionalProperties: false
      properties:
        address:
          description: One whose key you hold.
          examples:
            - TJRabPrwbZy45sbavfcjinPJC18kjpRTv8
          maxLength: 200
          type: string
        network:
          description: TRON, ETHEREUM, POLYGON or BSC. TRON unless given.
          examples:
            - TRON
          type: string
        partnerCode:
          description: The partner whom transfers to it credit. Without one, it is the house's.
          examples:
            - ptn_q7m2kx4vbn6hj3dt5wzr2cyf4a
          maxLength: 100
          type: string
      required:
        - address
      type: object
    NewWithdrawOrder:
      additionalProperties: false
      examples:
        - amountKrw: 500000
          partnerReference: sale-2207
          partnerUserId: user-1001
      properties:
        amountKrw:
          anyOf:
            - format: int64
              type: integer
            - type: string
          description: The won to receive. The USDT that they take follows the rate. Give this or amountUsdt.
          examples:
            - 500000
          x-go-type: int64
          x-go-type-skip-optional-pointer: true
        amountUsdt:
          description: The USDT to sell. The won on sale follow the rate, and the order never debits more.
          examples:
            - "250"
          type: string
        minRate:
          description: Won per USDT. The order is off sale while the rate is below this.
          examples:
            - "1380"
          type: string
        network:
          description: TRON, ETHEREUM, POLYGON or BSC. TRON unless given.
          examples:
            - TRON
          type: string
        partnerReference:
          description: Your own id for the order. It appears in events and the ledger.
          examples:
            - order-8841
          type: string
        partnerUserId:
          description: A member's id.
          examples:
            - user-1001
          type: string
      required:
        - partnerUserId
      type: object
    OperatorCase:
      additionalProperties: false
      properties:
        acceptsEntries:
          description: Messages and files can be added while it is open, or a refund is owed.
          type: boolean
        amountKrw:
          description: The card's total. Once the case has ended as CONFIRM or SETTLED, the won that it settled.
          examples:
            - 150000
          format: int64
          type: integer
        buyerUserId:
          description: For the buyer's side.
          examples:
            - user-2001
          type: string
        code:
          examples:
            - dsp_3g6h9j2k5l8z1x4c7v0b3n
          type: string
        createdAt:
          format: date-time
          type: string
        depositOrderCode:
          description: For the buyer's side.
          examples:
            - do_q7m2kx4vbn6hj3dt5wzr2cyf4a
          type: string
        dueAt:
          format: date-time
          type: string
        feeUsdt:
          description: The fee on that, for the buyer's partner. Zero for anyone who does not pay it.
          examples:
            - "0.321428"
          type: string
        heldUsdt:
          description: "For the buyer's partner: what an open fraud report holds of its balance."
          examples:
            - "107.142857"
          type: string
        kind:
          enum:
            - DISPUTE
            - CLAIM
            - FRAUD_REPORT
          type: string
        legCode:
          description: The first leg of the card. A fraud report is about this leg alone, and its amounts are what the leg paid.
          examples:
            - leg_q7m2kx4vbn6hj3dt5wzr2cyf4a
          type: string
        legs:
          description: "For the seller's side of a SETTLED claim: who paid what."
          items:
            $ref: "#/components/schemas/ClaimedLeg"
          type: array
        memo:
          examples:
            - The bank's statement shows the transfer.
          type: string
        payerName:
          examples:
            - 김민수
          type: string
        receivedKrw:
          description: The won that arrived, and that no earlier case of the card recorded.
          examples:
            - 150000
          format: int64
          type: integer
        refundAccount:
          $ref: "#/components/schemas/Account"
          description: Whom to pay, while a refund is owed. Never in lists or events.
        refundAccountGiven:
          description: The buyer's side has said whom to pay. The account is in the case's own reply.
          type: boolean
        refundKrw:
          description: What the payee owes the buyer.
          examples:
            - 150000
          format: int64
          type: integer
        refundPaidAt:
          format: date-time
          type: string
        refundSentAt:
          description: When the payee said that all of it was sent. It is owed until it is marked paid.
          format: date-time
          type: string
        refundSentKrw:
          description: What the payee has said is sent. If the refund has grown since, only the rest is to be sent.
          examples:
            - 150000
          format: int64
          type: integer
        releaseAfter:
          description: "For the buyer's side of a SETTLED claim: as on a closed order."
          format: date-time
          type: string
        resolution:
          enum:
            - CONFIRM
            - CANCEL
            - SETTLED
            - REFUNDED
            - REJECTED
            - RETURNED
            - DISMISSED
          type: string
        resolvedAt:
          format: date-time
          type:
            - string
            - "null"
        ruledBy:
          description: Empty unless an operator ended it.
          examples:
            - operator:back office
          type: string
        sellerUserId:
          description: For the seller's side. If two sellers paid a claim, each has a claim.resolved with their own share, and otherwise legs names them.
          examples:
            - user-1001
          type: string
        shortKrw:
          description: The rest of the card's total, if the case settled only a part.
          examples:
            - 150000
          format: int64
          type: integer
        source:
          enum:
            - BUYER
            - SELLER
            - BANK_CHECK
            - CONFIRM_TIMEOUT
            - EXPIRY
            - LP
            - OPERATOR
          type: string
        status:
          description: A dispute ends as RESOLVED, any other case as its resolution.
          enum:
            - OPEN
            - RESOLVED
            - SETTLED
            - REFUNDED
            - REJECTED
            - RETURNED
            - DISMISSED
          type: string
        timeline:
          description: "Oldest first: every message, and your own side's files."
          items:
            $ref: "#/components/schemas/CaseEntry"
          type: array
        unread:
          description: "For the buyer's and the seller's own pages: others' messages that they have yet to read."
          examples:
            - 1
          format: int32
          type: integer
        usdt:
          description: What amountKrw buys. It moves only with CONFIRM or SETTLED, and back with RETURNED.
          examples:
            - "107.142857"
          type: string
        version:
          description: Rises with every change, until a claim is SETTLED.
          examples:
            - 3
          format: int32
          type: integer
        withdrawOrderCode:
          description: For the seller's side.
          examples:
            - wo_q7m2kx4vbn6hj3dt5wzr2cyf4a
          type: string
        writesAs:
          description: "Your side: BUYER, SELLER, or for a partner both."
          items:
            type: string
          type: array
      required:
        - memo
        - ruledBy
        - acceptsEntries
        - timeline
        - code
        - version
        - kind
        - legCode
        - amountKrw
        - usdt
        - feeUsdt
        - payerName
        - source
        - status
        - dueAt
        - resolvedAt
        - createdAt
      type: object
    OperatorToken:
      additionalProperties: false
      properties:
        code:
          examples:
            - tok_q7m2kx4vbn6hj3dt5wzr2cyf4a
          type: string
        createdAt:
          format: date-time
          type: string
        hint:
          description: The token's last four characters.
          examples:
            - yf4a
          type: string
        name:
          examples:
            - back office
          type: string
        owner:
          description: The person it belongs to. One with no owner can ask for approvals, but not give them.
          examples:
            - minji
          type:
            - string
            - "null"
        revokedAt:
          format: date-time
          type:
            - string
            - "null"
        token:
          description: Shown once, in the reply that creates it.
          examples:
            - dari_op_q7m2kx4vbn6hj3dt5wzr2cyf4a
          type: string
      required:
        - code
        - name
        - owner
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
          examples:
            - MTA0Mg
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
      type: object
    OrderSummary:
      additionalProperties: false
      properties:
        amountKrw:
          examples:
            - 150000
          format: int64
          type: integer
        code:
          examples:
            - do_8f3k1m6q9w2e5r7t4y0u1p
          type: string
        createdAt:
          format: date-time
          type: string
        outcome:
          $ref: "#/components/schemas/Outcome"
        unread:
          description: Others' messages on its cases that the buyer has yet to read.
          examples:
            - 0
          format: int32
          type: integer
        unseen:
          description: It has closed, or changed since, and the buyer has not seen that.
          type: boolean
      required:
        - code
        - amountKrw
        - outcome
        - unread
        - unseen
        - createdAt
      type: object
    OrderSummaryList:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/OrderSummary"
          type: array
        nextCursor:
          description: Pass it as cursor for the next page. Null on the last page.
          examples:
            - MTA0Mg
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
      type: object
    OtherUser:
      additionalProperties: false
      properties:
        blocked:
          type: boolean
        name:
          examples:
            - 홍길동
          type: string
        partnerCode:
          examples:
            - ptn_q7m2kx4vbn6hj3dt5wzr2cyf4a
          type: string
        partnerName:
          examples:
            - 한빛상점
          type: string
        partnerUserId:
          examples:
            - user-1001
          type: string
      required:
        - partnerCode
        - partnerName
        - partnerUserId
        - name
        - blocked
      type: object
    Outcome:
      additionalProperties: false
      properties:
        claimedKrw:
          description: The part of paidKrw that a claim found.
          examples:
            - 0
          format: int64
          type: integer
        openKrw:
          description: Still to be paid or confirmed.
          examples:
            - 0
          format: int64
          type: integer
        paidKrw:
          description: Accepted as paid, at the time or by a claim. With openKrw, reviewKrw and unpaidKrw it sums to the amount.
          examples:
            - 150000
          format: int64
          type: integer
        partnerKrw:
          description: The part of paidKrw that went to the partner's own account, for which no USDT moved.
          examples:
            - 0
          format: int64
          type: integer
        refundOwedKrw:
          examples:
            - 0
          format: int64
          type: integer
        refundedKrw:
          examples:
            - 0
          format: int64
          type: integer
        returnedUsdt:
          description: The part of usdt that went back to the seller after a fraud report.
          examples:
            - "0.000000"
          type: string
        reviewKrw:
          description: Waiting for a ruling on a dispute or a claim.
          examples:
            - 0
          format: int64
          type: integer
        state:
          description: The first of these that applies.
          enum:
            - OPEN
            - UNDER_REVIEW
            - RETURNED
            - COMPLETE
            - PARTIAL
            - REFUND_OWED
            - REFUNDED
            - UNPAID
          type: string
        unpaidKrw:
          description: Bought nothing.
          examples:
            - 0
          format: int64
          type: integer
        usdt:
          description: What paidKrw bought.
          examples:
            - "107.142857"
          type: string
      required:
        - state
        - paidKrw
        - usdt
        - returnedUsdt
        - claimedKrw
        - partnerKrw
        - openKrw
        - reviewKrw
        - unpaidKrw
        - refundOwedKrw
        - refundedKrw
      type: object
    PageToken:
      additionalProperties: false
      properties:
        expiresAt:
          format: date-time
          type: string
        token:
          examples:
            - eyJyIjoiYnV5ZXIifQ.c2lnbmF0dXJl
          type: string
        url:
          description: "Give it to this user only: whoever has it acts as the user."
          examples:
            - https://dari.example/seller#eyJyIjoiYnV5ZXIifQ.c2lnbmF0dXJl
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
          examples:
            - dari_key_q7m2kx4vbn6hj3dt5wzr2cyf4a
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
          examples:
            - 100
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
          examples:
            - ptn_q7m2kx4vbn6hj3dt5wzr2cyf4a
          type:
            - string
            - "null"
        sellUrl:
          examples:
            - https://shop.example/sell
          type: string
        signInUrl:
          examples:
            - https://shop.example/sign-in
          type: string
        trustedAddressesOnly:
          type: boolean
        version:
          description: Rises with every change.
          examples:
            - 3
          format: int32
          type: integer
        withdrawalReviewUsdt:
          description: Its own limit on withdrawals without review. Null follows the setting.
          examples:
            - "10000.000000"
          type:
            - string
            - "null"
      required:
        - code
        - version
        - name
        - parentCode
        - feeBps
        - p2pEnabled
        - crossMatching
        - lpEnabled
        - signInUrl
        - sellUrl
        - allowedOrigins
        - withdrawalReviewUsdt
        - trustedAddressesOnly
        - frozenAt
        - createdAt
      type: object
    PartnerLimits:
      additionalProperties: false
      properties:
        operator:
          $ref: "#/components/schemas/Limits"
        partner:
          $ref: "#/components/schemas/Limits"
      required:
        - partner
        - operator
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
          examples:
            - MTA0Mg
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
      type: object
    Payment:
      additionalProperties: false
      properties:
        account:
          $ref: "#/components/schemas/AccountHint"
          description: Where it goes, which a later change of account does not alter.
        amountKrw:
          description: The card's total.
          examples:
            - 150000
          format: int64
          type: integer
        checkByHand:
          description: Why it will not confirm itself.
          enum:
            - NOT_CONNECTED
            - BANK_UNAVAILABLE
            - AMBIGUOUS
          type: string
        closedAt:
          format: date-time
          type: string
        legCode:
          description: The first leg of the card.
          examples:
            - leg_q7m2kx4vbn6hj3dt5wzr2cyf4a
          type: string
        notedKrw:
          description: The bank shows a deposit in the payer's name of this other amount.
          examples:
            - 150000
          format: int64
          type: integer
        outcome:
          $ref: "#/components/schemas/Outcome"
        payerName:
          examples:
            - 김민수
          type: string
        rates:
          description: Those of its legs.
          items:
            type: string
          type: array
        remainingSeconds:
          description: "By the server: for the buyer to pay or, once reported, for the seller to confirm."
          examples:
            - 600
          format: int64
          type: integer
        reportable:
          description: The seller's legs of the card that were paid, and have had no fraud report.
          items:
            type: string
          type: array
        started:
          description: The buyer has been shown the account. Until then it cannot be confirmed or disputed.
          type: boolean
        status:
          enum:
            - CREATED
            - BANK_PENDING
            - DISPUTED
            - SETTLED
            - CANCELLED
            - FAILED
          type: string
        usdt:
          examples:
            - "107.142857"
          type: string
      required:
        - legCode
        - status
        - amountKrw
        - usdt
        - payerName
        - remainingSeconds
        - started
        - account
        - rates
        - outcome
      type: object
    PaymentList:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Payment"
          type: array
        nextCursor:
          description: Pass it as cursor for the next page. Null on the last page.
          examples:
            - MTA0Mg
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
      type: object
    Payout:
      additionalProperties: false
      properties:
        address:
          description: This, the amount and the URI are shown only to whoever took it.
          examples:
            - TJRabPrwbZy45sbavfcjinPJC18kjpRTv8
          type: string
        amount:
          description: Send exactly this, in one transfer, from any watched address.
          examples:
            - "250.000000"
          type: string
        code:
          examples:
            - wd_9c4v7b1n5m8q2w6e0r3t5y
          type: string
        createdAt:
          format: date-time
          type: string
        network:
          enum:
            - TRON
            - ETHEREUM
            - POLYGON
            - BSC
          type: string
        partnerCode:
          examples:
            - ptn_q7m2kx4vbn6hj3dt5wzr2cyf4a
          type: string
        partnerName:
          examples:
            - 한빛상점
          type: string
        paymentUri:
          description: "For a wallet to scan: EIP-681, or on TRON the bare address."
          examples:
            - ethereum:0xc2132d05d31c914a87c6611c10748aeb04b58e8f@137/transfer?address=0x52908400098527886E0F7030069857D2E4169EE7&uint256=250000000
          type: string
        status:
          description: SUBMITTED once it is taken.
          enum:
            - PENDING
            - SUBMITTED
            - CONFIRMED
            - FAILED
          type: string
        takenAt:
          format: date-time
          type:
            - string
            - "null"
        takenBy:
          examples:
            - operator:back office
          type:
            - string
            - "null"
      required:
        - code
        - status
        - network
        - partnerCode
        - partnerName
        - takenBy
        - takenAt
        - createdAt
      type: object
    PayoutList:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Payout"
          type: array
        nextCursor:
          description: Pass it as cursor for the next page. Null on the last page.
          examples:
            - MTA0Mg
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
      type: object
    Person:
      additionalProperties: false
      properties:
        accounts:
          description: Every account that they have had as a seller.
          items:
            $ref: "#/components/schemas/PersonAccount"
          type: array
        blocks:
          items:
            $ref: "#/components/schemas/Block"
          type: array
        cases:
          items:
            $ref: "#/components/schemas/Case"
          type: array
        depositOrders:
          description: The latest 20, with their legs. The export has all of each of these lists.
          items:
            $ref: "#/components/schemas/DepositOrder"
          type: array
        legs:
          description: Those that pay this user.
          items:
            $ref: "#/components/schemas/ListedLeg"
          type: array
        limit:
          $ref: "#/components/schemas/UserLimit"
        member:
          $ref: "#/components/schemas/Member"
          description: If they have been registered as a seller.
        partnerUserId:
          examples:
            - user-2001
          type: string
        payerNames:
          description: Those of their latest orders.
          items:
            type: string
          type: array
        remainingKrw:
          description: What all the daily limits leave them.
          examples:
            - 150000
          format: int64
          type: integer
        sameAccount:
          description: "For the operator: the users, under any partner, who have had one of these accounts."
          items:
            $ref: "#/components/schemas/OtherUser"
          type: array
        sameName:
          description: "For the operator: the users who have lately paid under one of this user's names."
          items:
            $ref: "#/components/schemas/OtherUser"
          type: array
        spentKrw:
          description: What counts toward their limit now.
          examples:
            - 150000
          format: int64
          type: integer
        strikeList:
          items:
            $ref: "#/components/schemas/Strike"
          type: array
        strikes:
          $ref: "#/components/schemas/Strikes"
        withdrawOrders:
          items:
            $ref: "#/components/schemas/WithdrawOrder"
          type: array
      required:
        - depositOrders
        - withdrawOrders
        - legs
        - cases
        - strikeList
        - partnerUserId
        - payerNames
        - accounts
        - blocks
        - strikes
        - limit
        - spentKrw
        - remainingKrw
      type: object
    PersonAccount:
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
        blocked:
          type: boolean
        current:
          type: boolean
        holderName:
          examples:
            - 홍길동
          type: string
        since:
          format: date-time
          type: string
      required:
        - current
        - blocked
        - since
        - bankCode
        - accountNumber
        - holderName
      type: object
    PolicyChange:
      additionalProperties: false
      properties:
        trustedAddressesOnly:
          description: Once it is on, only the operator can turn it off, so a stolen key cannot.
          type: boolean
      required:
        - trustedAddressesOnly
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
            - `HALTED` (409): New trades and withdrawals are stopped for now.
            - `PARTNER_FROZEN` (409): The partner is frozen.
            - `SELLER_NOT_ELIGIBLE` (409): The seller cannot be matched now.
            - `ALREADY_RESERVED` (409): The order is reserved for someone else.
            - `NOTHING_TO_RESERVE` (409): Too little of the order is available to reserve.
            - `RESERVATION_CORRUPT` (409): The order has a reservation without a link.
            - `RULING_NOT_DUE` (409): The liquidity provider still has time to rule.
            - `DAILY_LIMIT_EXCEEDED` (409): A daily limit would be exceeded.
            - `COOLING_DOWN` (409): The buyer left too many orders unpaid and must wait.
            - `RESERVATION_LIMIT` (409): Too much of other partners' sellers is reserved.
            - `REPORT_LIMIT` (409): No more fraud reports can be filed.
            - `MEMBER_CLOSED` (409): The member is closed.
            - `MESSAGE_LIMIT` (409): No more messages can be added.
            - `EVIDENCE_LIMIT` (409): No more evidence can be added.
            - `CURSOR_LOST` (410): The cursor's event is no longer in the feed.
            - `LINK_EXPIRED` (410): The link has expired.
            - `LINK_USED` (410): The link has been used.
            - `LINK_CANCELLED` (410): The link was cancelled.
            - `BODY_TOO_LARGE` (413): The request is too large.
            - `UNSUPPORTED_MEDIA_TYPE` (415): This type of content is not accepted.
            - `VALIDATION_FAILED` (422): A value is not valid.
            - `AMOUNT_OUT_OF_RANGE` (422): The amount is outside the limits.
            - `IDEMPOTENCY_KEY_REUSED` (422): The Idempotency-Key was used for another request.
            - `BANK_LOGIN_FAILED` (422): The bank refused the login.
            - `BANK_ACCOUNT_REFUSED` (422): The login cannot read this account.
            - `BANK_HOLDER_MISMATCH` (422): The account is in another name.
            - `BANK_NOT_SUPPORTED` (422): This bank cannot be checked automatically.
            - `RATE_LIMITED` (429): Too many requests.
            - `INTERNAL` (500): Something went wrong on our side.
            - `RATE_STALE` (503): There is no current exchange rate.
            - `UNAVAILABLE` (503): The service is unavailable for the moment.
            - `LP_UNAVAILABLE` (503): The liquidity provider is unavailable.
            - `BANK_UNAVAILABLE` (503): The bank is unavailable.
            - `TELEGRAM_UNAVAILABLE` (503): Telegram is unavailable.
            - `NODE_UNAVAILABLE` (503): The chain's node is unavailable.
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
        maxKrw:
          description: With AMOUNT_OUT_OF_RANGE.
          examples:
            - 10000000
          format: int64
          type: integer
        minKrw:
          description: With AMOUNT_OUT_OF_RANGE.
          examples:
            - 10000
          format: int64
          type: integer
        remainingKrw:
          description: With DAILY_LIMIT_EXCEEDED.
          examples:
            - 150000
          format: int64
          type: integer
        requestId:
          description: Finds the request in the server's log.
          examples:
            - Q7M2KX4VBN6HJ3DT5WZR2CYF4A
          type: string
        resumeCursor:
          description: "With CURSOR_LOST: the cursor to go on from."
          examples:
            - MTA0Mg
          type: string
        signInUrl:
          description: "With SIGN_IN_REQUIRED: where the buyer signs in."
          examples:
            - https://shop.example/sign-in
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
    PushedDeposit:
      additionalProperties: false
      properties:
        amountKrw:
          examples:
            - 150000
          format: int64
          type: integer
        at:
          format: date-time
          type: string
        cardCode:
          description: "The card that has used it: as its payment, for a claim or for a refund."
          examples:
            - leg_q7m2kx4vbn6hj3dt5wzr2cyf4a
          type: string
        id:
          examples:
            - tx-20260302-0042
          type: string
        payerName:
          examples:
            - 김민수
          type: string
      required:
        - id
        - amountKrw
        - payerName
        - at
      type: object
    Rate:
      additionalProperties: false
      properties:
        fetchedAt:
          description: Null for a fixed rate.
          format: date-time
          type:
            - string
            - "null"
        rate:
          description: Won per USDT.
          examples:
            - "1400"
          type: string
        source:
          enum:
            - UPBIT
            - BITHUMB
            - FIXED
          type: string
      required:
        - rate
        - source
        - fetchedAt
      type: object
    RateStatus:
      additionalProperties: false
      properties:
        accepted:
          description: The last price that was accepted.
          examples:
            - "1400"
          type:
            - string
            - "null"
        acceptedAt:
          format: date-time
          type:
            - string
            - "null"
        bithumbRate:
          description: Null if the last poll got no price from Bithumb.
          examples:
            - "1401"
          type:
            - string
            - "null"
        doubted:
          description: The price that is in doubt, if one is.
          examples:
            - "5755"
          type:
            - string
            - "null"
        fixed:
          description: The setting fixedRate is in force. The exchanges are then not asked, and the other prices are null.
          type: boolean
        inForce:
          description: Null while there is no usable rate.
          examples:
            - "1400"
          type:
            - string
            - "null"
        settlesAt:
          description: When it will be accepted, if both exchanges hold it. Null while they do not agree.
          format: date-time
          type:
            - string
            - "null"
        upbitRate:
          description: Null if the last poll got no price from Upbit.
          examples:
            - "1400"
          type:
            - string
            - "null"
      required:
        - inForce
        - fixed
        - accepted
        - acceptedAt
        - doubted
        - settlesAt
        - upbitRate
        - bithumbRate
      type: object
    RecordDeposit:
      additionalProperties: false
      properties:
        amountKrw:
          examples:
            - 150000
          format: int64
          type: integer
        at:
          format: date-time
          type: string
        nameSource:
          enum:
            - HOLDER
            - SENDER_TEXT
            - FEED
          type: string
        sender:
          examples:
            - 김민수
          type: string
      required:
        - at
        - amountKrw
        - sender
      type: object
    RecordStep:
      additionalProperties: false
      properties:
        at:
          format: date-time
          type: string
        detail:
          description: Who settled it, or a case's kind, or its resolution.
          examples:
            - PAYEE
          type: string
        step:
          enum:
            - OFFERED
            - MATCHED
            - ACCOUNT_SHOWN
            - REPORTED
            - SETTLED
            - CANCELLED
            - FAILED
            - CASE_OPENED
            - CASE_ENDED
            - REFUND_PAID
          type: string
      required:
        - at
        - step
      type: object
    RecordedBuyer:
      additionalProperties: false
      properties:
        depositOrderCode:
          examples:
            - do_q7m2kx4vbn6hj3dt5wzr2cyf4a
          type: string
        partnerName:
          examples:
            - 한빛상점
          type: string
        partnerUserId:
          examples:
            - user-2001
          type: string
      required:
        - partnerName
        - partnerUserId
        - depositOrderCode
      type: object
    RecordedLeg:
      additionalProperties: false
      properties:
        code:
          examples:
            - leg_q7m2kx4vbn6hj3dt5wzr2cyf4a
          type: string
        paidKrw:
          description: Zero unless it settled, or a claim paid it.
          examples:
            - 150000
          format: int64
          type: integer
        rate:
          examples:
            - "1400"
          type: string
        usdt:
          description: What the seller gave.
          examples:
            - "107.142857"
          type: string
        withdrawOrderCode:
          examples:
            - wo_q7m2kx4vbn6hj3dt5wzr2cyf4a
          type: string
      required:
        - code
        - withdrawOrderCode
        - paidKrw
        - rate
        - usdt
      type: object
    RefundAccount:
      additionalProperties: false
      properties:
        accountNumber:
          examples:
            - 110-123-456789
          type: string
        bankCode:
          examples:
            - "0088"
          type: string
        holderName:
          description: It must be the order's payerName, which is the default.
          examples:
            - 김민수
          type: string
      required:
        - bankCode
        - accountNumber
      type: object
    RefundCorrection:
      additionalProperties: false
      properties:
        reason:
          description: For the log.
          examples:
            - Reported as fraud
          type: string
        receivedKrw:
          anyOf:
            - format: int64
              type: integer
            - type: string
          description: All the won that this case records, if that changes too.
          examples:
            - 150000
          x-go-type: int64
        refundKrw:
          anyOf:
            - format: int64
              type: integer
            - type: string
          description: The whole refund of this case. Zero removes it.
          examples:
            - 150000
          x-go-type: int64
        seenKrw:
          anyOf:
            - format: int64
              type: integer
            - type: string
          description: The refund as you last saw it, or 0 for none. If it is no longer that, the step is refused.
          examples:
            - 150000
          x-go-type: int64
      required:
        - refundKrw
      type: object
    Rejection:
      additionalProperties: false
      properties:
        reason:
          description: For operators only.
          examples:
            - Reported as fraud
          type: string
      type: object
    Replay:
      additionalProperties: false
      properties:
        eventId:
          description: Any event of your feed. If left out, the oldest 50,000 deliveries whose last attempt failed.
          examples:
            - evt_1042
          maxLength: 40
          type: string
      type: object
    ReportRuling:
      additionalProperties: false
      properties:
        memo:
          description: For operators only. No partner, buyer or seller ever sees it.
          examples:
            - The bank's statement shows the transfer.
          type: string
        resolution:
          description: RETURNED moves the leg's USDT back to the seller's partner, and gives the buyer's partner its fee back.
          enum:
            - RETURNED
            - DISMISSED
          type: string
      required:
        - resolution
      type: object
    ReservationCounts:
      additionalProperties: false
      properties:
        cancelled:
          description: With those whose post could not be sent.
          examples:
            - 1
          format: int64
          type: integer
        expired:
          examples:
            - 3
          format: int64
          type: integer
        used:
          examples:
            - 12
          format: int64
          type: integer
      required:
        - used
        - expired
        - cancelled
      type: object
    Reserves:
      additionalProperties: false
      properties:
        assets:
          description: What is held, counting final transfers only. Null if it is not known, as when a custodian reports no balance.
          examples:
            - "61000.000000"
          type:
            - string
            - "null"
        block:
          description: The last block that the wallet has read.
          examples:
            - 68204117
          format: int64
          type:
            - integer
            - "null"
        checkedAt:
          format: date-time
          type:
            - string
            - "null"
        incoming:
          description: On its way in, and not final. It is in neither assets nor owed.
          examples:
            - "0.000000"
          type: string
        lpOwes:
          description: Credited to partners for LP legs, and not yet delivered.
          examples:
            - "0.000000"
          type: string
        network:
          enum:
            - TRON
            - ETHEREUM
            - POLYGON
            - BSC
          type: string
        outgoing:
          description: "On its way out: not final, or handed to the custodian."
          examples:
            - "0.000000"
          type: string
        owed:
          description: The partners' balances.
          examples:
            - "60000.000000"
          type: string
        shortSince:
          description: While set, this network's withdrawals go to review.
          format: date-time
          type:
            - string
            - "null"
        shortfall:
          description: What is missing, once two checks in a row have found some.
          examples:
            - "0.000000"
          type: string
        source:
          enum:
            - WALLET
            - CUSTODIAN
          type: string
      required:
        - network
        - source
        - assets
        - owed
        - lpOwes
        - incoming
        - outgoing
        - shortfall
        - shortSince
        - block
        - checkedAt
      type: object
    ReservesList:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Reserves"
          type: array
        nextCursor:
          description: Pass it as cursor for the next page. Null on the last page.
          examples:
            - MTA0Mg
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
      type: object
    Revocation:
      additionalProperties: false
      properties:
        compromised:
          description: Also ends the keys, page tokens and links that it made, disables the webhook endpoints that it added, and sends its unsent withdrawals to review. It may be sent for a key that is revoked already.
          type: boolean
      type: object
    RevokedTokens:
      additionalProperties: false
      properties:
        issuedBefore:
          format: date-time
          type: string
        partnerUserId:
          examples:
            - user-2001
          type: string
      required:
        - partnerUserId
        - issuedBefore
      type: object
    Rotation:
      additionalProperties: false
      properties:
        overlapSeconds:
          description: How long the old secret signs too. A day if left out.
          examples:
            - 600
          format: int32
          maximum: 604800
          minimum: 0
          type: integer
      type: object
    Ruling:
      additionalProperties: false
      properties:
        memo:
          description: For operators only. No partner, buyer or seller ever sees it.
          examples:
            - The bank's statement shows the transfer.
          type: string
        receivedKrw:
          anyOf:
            - format: int64
              type: integer
            - type: string
          description: The won that arrived, and that no earlier case of the card recorded. CONFIRM and SETTLED settle this much, up to the card's total. It defaults to that total, or on a claim to what the bank has shown, or for CANCEL to refundKrw, but must be given once an earlier case has recorded any.
          examples:
            - 150000
          x-go-type: int64
        refundKrw:
          anyOf:
            - format: int64
              type: integer
            - type: string
          description: What the payee owes the buyer. With CONFIRM and SETTLED it is the won beyond the card's total, and with REFUNDED all of them unless given.
          examples:
            - 150000
          x-go-type: int64
        resolution:
          description: CONFIRM or CANCEL for a dispute; SETTLED, REFUNDED or REJECTED for a claim.
          enum:
            - CONFIRM
            - CANCEL
            - SETTLED
            - REFUNDED
            - REJECTED
          type: string
      required:
        - resolution
      type: object
    RulingPlan:
      additionalProperties: false
      properties:
        backOnSaleKrw:
          description: Unlocked on the sellers' orders.
          examples:
            - 126000
          format: int64
          type: integer
        earlierKrw:
          description: Won that earlier cases of the card recorded, and neither settled nor refunded.
          examples:
            - 0
          format: int64
          type: integer
        feeUsdt:
          examples:
            - "0.030000"
          type: string
        leftKrw:
          description: Won that the payee keeps, for a later claim or refund.
          examples:
            - 0
          format: int64
          type: integer
        receivedKrw:
          description: The won that this ruling records.
          examples:
            - 14000
          format: int64
          type: integer
        refundKrw:
          description: What the payee will owe the buyer.
          examples:
            - 0
          format: int64
          type: integer
        resolution:
          enum:
            - CONFIRM
            - CANCEL
            - SETTLED
            - REFUNDED
            - REJECTED
          type: string
        settledKrw:
          description: The won that buy USDT.
          examples:
            - 14000
          format: int64
          type: integer
        usdt:
          description: Credited to the buyer's partner.
          examples:
            - "10.000000"
          type: string
      required:
        - resolution
        - earlierKrw
        - receivedKrw
        - settledKrw
        - usdt
        - feeUsdt
        - backOnSaleKrw
        - refundKrw
        - leftKrw
      type: object
    SearchHit:
      additionalProperties: false
      properties:
        amountKrw:
          examples:
            - 150000
          format: int64
          type: integer
        code:
          examples:
            - do_8f3k1m6q9w2e5r7t4y0u1p
          type: string
        createdAt:
          format: date-time
          type: string
        kind:
          description: A leg is given as its deposit order, unless that is another partner's.
          enum:
            - DEPOSIT_ORDER
            - LEG
            - WITHDRAW_ORDER
            - MEMBER
            - DISPUTE
            - CLAIM
            - FRAUD_REPORT
            - LINK
            - WITHDRAWAL
            - CHAIN_DEPOSIT
            - WALLET_TRANSFER
            - ADJUSTMENT
            - KEY
            - ALERT
            - PARTNER
          type: string
        name:
          description: The payer's, the seller's or the thing's own.
          examples:
            - 김민수
          type: string
        partnerCode:
          examples:
            - ptn_q7m2kx4vbn6hj3dt5wzr2cyf4a
          type: string
        partnerName:
          examples:
            - 한빛상점
          type: string
        partnerReference:
          examples:
            - order-8841
          type: string
        partnerUserId:
          examples:
            - user-2001
          type: string
        status:
          examples:
            - COMPLETED
          type: string
      required:
        - kind
        - createdAt
      type: object
    SearchHitList:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/SearchHit"
          type: array
        nextCursor:
          description: Pass it as cursor for the next page. Null on the last page.
          examples:
            - MTA0Mg
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
      type: object
    SeenRefund:
      additionalProperties: false
      properties:
        seenKrw:
          anyOf:
            - format: int64
              type: integer
            - type: string
          description: The refund as you last saw it, or 0 for none. If it is no longer that, the step is refused.
          examples:
            - 150000
          x-go-type: int64
      type: object
    SellerOverview:
      additionalProperties: false
      properties:
        account:
          $ref: "#/components/schemas/AccountHint"
          description: Where new payments go.
        cases:
          description: Up to 100 open ones and 100 with a refund owed, then the rest of the latest 20.
          items:
            $ref: "#/components/schemas/Case"
          type: array
        member:
          $ref: "#/components/schemas/Member"
        orders:
          description: Up to 100 open ones, then those of the latest 20 that have closed.
          items:
            $ref: "#/components/schemas/WithdrawOrder"
          type: array
        partnerCode:
          examples:
            - ptn_q7m2kx4vbn6hj3dt5wzr2cyf4a
          type: string
        partnerName:
          examples:
            - 누리거래소
          type: string
        pauseInSeconds:
          description: Until the seller is paused for being quiet.
          examples:
            - 600
          format: int64
          type: integer
        pauseReason:
          enum:
            - SELLER
            - PARTNER
            - QUIET
            - CLAIM
            - LAPSED
          type: string
        payments:
          description: Oldest first.
          items:
            $ref: "#/components/schemas/Payment"
          type: array
        rate:
          description: The reference rate, if there is a current one.
          examples:
            - "1400"
          type: string
        sellUrl:
          description: The partner's sellUrl, or else the first of its allowedOrigins.
          examples:
            - https://shop.example/sell
          type: string
        standing:
          description: Whether the seller can be bought from now, and if not, why.
          enum:
            - SELLING
            - CLOSED
            - BLOCKED
            - HALTED
            - PARTNER_STOPPED
            - PAUSED
            - NOTHING_ON_SALE
            - ALL_TAKEN
            - NO_RATE
            - BELOW_MIN_RATE
            - AWAITING_PRICE
          type: string
      required:
        - partnerCode
        - partnerName
        - member
        - standing
        - account
        - pauseInSeconds
        - payments
        - orders
        - cases
      type: object
    SellerRecord:
      additionalProperties: false
      properties:
        disputesLost:
          description: Cards that were paid in full, and that the operator had to settle.
          examples:
            - 0
          format: int64
          type: integer
        medianConfirmSeconds:
          description: From the buyer's report, over the latest 50.
          examples:
            - 45
          format: int32
          type: integer
        trades:
          description: The cards that were paid to them and settled.
          examples:
            - 128
          format: int64
          type: integer
      required:
        - trades
        - disputesLost
      type: object
    Settings:
      additionalProperties: false
      properties:
        abandonLimit:
          description: Unpaid orders in a day after which a buyer must wait.
          examples:
            - 3
          format: int32
          maximum: 1000000
          minimum: 1
          type: integer
        approvalSeconds:
          description: An approval that nobody has given in this time expires.
          examples:
            - 600
          format: int32
          maximum: 2592000
          minimum: 1
          type: integer
        approvalUsdt:
          description: The USDT that one person may move in 24 hours, by adjustments and by rulings with no bank row, before another admin must approve.
          examples:
            - "10000"
          type: string
        autoPauseSeconds:
          description: A seller is paused this long after last placing an order or resuming.
          examples:
            - 600
          format: int32
          maximum: 31536000
          minimum: 1
          type: integer
        bankDailyLookUps:
          description: The most look-ups in a Korean day. The last tenth is kept for reported payments.
          examples:
            - 50000
          format: int32
          maximum: 1000000000
          minimum: 1
          type: integer
        bankGraceSeconds:
          description: How long a failing last look at the bank delays a leg's expiry.
          examples:
            - 600
          format: int32
          maximum: 86400
          minimum: 1
          type: integer
        bankOutageSeconds:
          description: How long a reported leg waits for a bank that is down before it is disputed.
          examples:
            - 600
          format: int32
          maximum: 604800
          minimum: 1
          type: integer
        bankPollSeconds:
          description: The least time between look-ups of one account.
          examples:
            - 15
          format: int32
          maximum: 3600
          minimum: 1
          type: integer
        buyerDailyKrw:
          description: The most that one buyer may order in 24 hours.
          examples:
            - 50000000
          format: int64
          maximum: 1000000000000000
          minimum: 1
          type: integer
        chainPollSeconds:
          description: How often the wallet reads its chains. Reserves are checked at least every fourth time.
          examples:
            - 600
          format: int32
          maximum: 3600
          minimum: 1
          type: integer
        claimTimeoutSeconds:
          description: A matching attempt older than this is taken over.
          examples:
            - 30
          format: int32
          maximum: 3600
          minimum: 1
          type: integer
        confirmSeconds:
          description: The payee's time to confirm, from the report. Then the leg is disputed.
          examples:
            - 600
          format: int32
          maximum: 86400
          minimum: 1
          type: integer
        coolDownSeconds:
          description: How long that buyer waits.
          examples:
            - 600
          format: int32
          maximum: 86400
          minimum: 1
          type: integer
        disputeDueSeconds:
          description: A dispute open this long raises an alert.
          examples:
            - 600
          format: int32
          maximum: 31536000
          minimum: 1
          type: integer
        expiryDispute:
          description: Disputes, instead of failing, an expiring leg for which the bank shows no payment.
          type: boolean
        extendSeconds:
          description: What a buyer may add to that, once, unless the liquidity provider is to be paid.
          examples:
            - 600
          format: int32
          maximum: 86400
          minimum: 1
          type: integer
        failingSeconds:
          description: A background loop or a webhook endpoint that has failed for this long raises an alert.
          examples:
            - 600
          format: int32
          maximum: 86400
          minimum: 1
          type: integer
        firstReleaseSeconds:
          description: How long a partner should keep the USDT of a buyer's first paid order from leaving.
          examples:
            - 600
          format: int32
          maximum: 31536000
          minimum: 0
          type: integer
        fixedRate:
          description: Won per USDT, used instead of the exchanges' price. Null follows the exchanges.
          examples:
            - "1400"
          type:
            - string
            - "null"
        fraudReportSeconds:
          description: How long after a leg is paid its payee's side may report fraud.
          examples:
            - 600
          format: int32
          maximum: 315360000
          minimum: 1
          type: integer
        keepEventsDays:
          description: Older events are deleted from the feeds. Null keeps them for good.
          examples:
            - 365
          format: int32
          maximum: 36500
          minimum: 1
          type:
            - integer
            - "null"
        keepEvidenceDays:
          description: A case's files are deleted this long after it has ended and any refund is paid. Null keeps them for good.
          examples:
            - 365
          format: int32
          maximum: 36500
          minimum: 1
          type:
            - integer
            - "null"
        keyRequestsPerSecond:
          description: The limit for each API key, on each process.
          examples:
            - 1000
          format: int32
          maximum: 1000000
          minimum: 1
          type: integer
        lapseLimit:
          description: Paid cards in a day that a seller lets go unconfirmed before being paused.
          examples:
            - 3
          format: int32
          maximum: 1000000
          minimum: 1
          type: integer
        longLockSeconds:
          description: Another program's locks in the database raise an alert after this long.
          examples:
            - 600
          format: int32
          maximum: 86400
          minimum: 1
          type: integer
        lpCreditLimit:
          description: While the liquidity provider owes more USDT than this, it gets no new legs.
          examples:
            - "50000"
          type: string
        lpDeliverySeconds:
          description: A leg that the liquidity provider has not delivered in this time raises an alert.
          examples:
            - 600
          format: int32
          maximum: 2592000
          minimum: 1
          type: integer
        lpMaxSpreadBps:
          description: A quote further than this from the reference rate is refused.
          examples:
            - 100
          format: int32
          maximum: 10000
          minimum: 0
          type: integer
        lpPaused:
          description: Sends no new orders to the liquidity provider.
          type: boolean
        lpPollSeconds:
          description: How often a live escrow is compared with the provider's record.
          examples:
            - 15
          format: int32
          maximum: 3600
          minimum: 1
          type: integer
        lpTimeoutSeconds:
          description: The time allowed for each call to the liquidity provider.
          examples:
            - 8
          format: int32
          maximum: 60
          minimum: 1
          type: integer
        matchWaitSeconds:
          description: How long an order waits for sellers, unless it gives its own time.
          examples:
            - 600
          format: int32
          maximum: 600
          minimum: 0
          type: integer
        maxDepositKrw:
          description: The largest deposit order.
          examples:
            - 10000000
          format: int64
          maximum: 100000000000
          minimum: 1
          type: integer
        maxLegs:
          description: The most legs in one deposit order.
          examples:
            - 3
          format: int32
          maximum: 10
          minimum: 1
          type: integer
        maxReservations:
          description: How many of other partners' orders one partner may have reserved at once.
          examples:
            - 20
          format: int32
          maximum: 1000000
          minimum: 0
          type: integer
        maxReservedKrw:
          description: The most won in those reservations together.
          examples:
            - 150000
          format: int64
          maximum: 1000000000000000
          minimum: 1
          type: integer
        maxWithdrawKrw:
          description: The largest withdraw order.
          examples:
            - 100000000
          format: int64
          maximum: 100000000000
          minimum: 1
          type: integer
        minLegKrw:
          description: The smallest leg.
          examples:
            - 1000
          format: int64
          maximum: 100000000000
          minimum: 1
          type: integer
        minOrderKrw:
          description: The smallest order.
          examples:
            - 10000
          format: int64
          maximum: 100000000000
          minimum: 1
          type: integer
        namePrefixMin:
          description: The fewest syllables of a name cut short by the bank that count as a match. A Latin letter is half of one.
          examples:
            - 4
          format: int32
          maximum: 60
          minimum: 2
          type: integer
        newBuyerSeconds:
          description: How long after their first paid order a buyer is under the limit for new buyers, where one is set.
          examples:
            - 600
          format: int32
          maximum: 31536000
          minimum: 1
          type: integer
        oldTransactionSeconds:
          description: Another program's open transaction, such as a backup's, raises an alert after this long.
          examples:
            - 600
          format: int32
          maximum: 86400
          minimum: 1
          type: integer
        operatorChatId:
          description: The Telegram chat that gets alerts, disputes and claims. Empty for none.
          examples:
            - "-1001234567890"
          type: string
        partnerReportLimit:
          description: The same for a partner and its sellers together, against other partners' buyers.
          examples:
            - 10
          format: int32
          maximum: 1000000
          minimum: 1
          type: integer
        poolLockedBps:
          description: Unconfirmed reports that keep this much of a pool's won off sale raise an alert.
          examples:
            - 100
          format: int32
          maximum: 10000
          minimum: 1
          type: integer
        publicRequestsPerSecond:
          description: The limit for each buyer and seller, and for each client address on public routes and failed authentication, on each process.
          examples:
            - 50
          format: int32
          maximum: 1000000
          minimum: 1
          type: integer
        rateMaxAgeSeconds:
          description: An exchange's price older than this is not used.
          examples:
            - 600
          format: int32
          maximum: 86400
          minimum: 1
          type: integer
        rateMaxGapBps:
          description: If the exchanges differ by more, the price nearer the last rate is used, and an alert is raised.
          examples:
            - 100
          format: int32
          maximum: 10000
          minimum: 0
          type: integer
        rateMaxJumpBps:
          description: A price that has moved further within ten minutes is in doubt, and is not used.
          examples:
            - 100
          format: int32
          maximum: 10000
          minimum: 1
          type: integer
        rateSettleSeconds:
          description: A price in doubt is accepted once both exchanges have held it this long.
          examples:
            - 600
          format: int32
          maximum: 86400
          minimum: 1
          type: integer
        releaseSeconds:
          description: The same for later orders.
          examples:
            - 600
          format: int32
          maximum: 31536000
          minimum: 0
          type: integer
        repriceBps:
          description: A withdraw order's free won take the current rate once it has moved further than this.
          examples:
            - 100
          format: int32
          maximum: 10000
          minimum: 0
          type: integer
        reservationSeconds:
          description: The longest that a reservation lasts.
          examples:
            - 600
          format: int32
          maximum: 86400
          minimum: 1
          type: integer
        sellerReportLimit:
          description: Open or lately dismissed fraud reports after which a seller can file no more.
          examples:
            - 3
          format: int32
          maximum: 1000000
          minimum: 1
          type: integer
        startGuard:
          description: Cancels a matched order that the buyer does not start in time.
          type: boolean
        startTimeoutSeconds:
          description: The buyer's time to start, from the match.
          examples:
            - 600
          format: int32
          maximum: 86400
          minimum: 1
          type: integer
        transferSeconds:
          description: The buyer's time to transfer, from the match.
          examples:
            - 600
          format: int32
          maximum: 86400
          minimum: 1
          type: integer
        trustedAddressDelaySeconds:
          description: An address is trusted no sooner than this after it was listed.
          examples:
            - 600
          format: int32
          maximum: 2592000
          minimum: 1
          type: integer
        withdrawalFee:
          description: USDT charged for each chain withdrawal.
          examples:
            - "1"
          type: string
        withdrawalReviewUsdt:
          description: The USDT that a partner may withdraw in 24 hours before its withdrawals wait for approval, unless it has a limit of its own.
          examples:
            - "10000"
          type: string
      required:
        - fixedRate
        - rateMaxAgeSeconds
        - rateMaxGapBps
        - rateMaxJumpBps
        - rateSettleSeconds
        - repriceBps
        - withdrawalFee
        - withdrawalReviewUsdt
        - trustedAddressDelaySeconds
        - chainPollSeconds
        - minLegKrw
        - minOrderKrw
        - maxDepositKrw
        - maxWithdrawKrw
        - buyerDailyKrw
        - abandonLimit
        - coolDownSeconds
        - newBuyerSeconds
        - firstReleaseSeconds
        - releaseSeconds
        - lapseLimit
        - maxReservations
        - maxReservedKrw
        - poolLockedBps
        - fraudReportSeconds
        - sellerReportLimit
        - partnerReportLimit
        - maxLegs
        - matchWaitSeconds
        - claimTimeoutSeconds
        - autoPauseSeconds
        - reservationSeconds
        - lpPaused
        - lpCreditLimit
        - lpDeliverySeconds
        - lpTimeoutSeconds
        - lpPollSeconds
        - lpMaxSpreadBps
        - startGuard
        - startTimeoutSeconds
        - transferSeconds
        - extendSeconds
        - confirmSeconds
        - disputeDueSeconds
        - bankPollSeconds
        - bankDailyLookUps
        - bankGraceSeconds
        - bankOutageSeconds
        - namePrefixMin
        - expiryDispute
        - approvalUsdt
        - approvalSeconds
        - keyRequestsPerSecond
        - publicRequestsPerSecond
        - longLockSeconds
        - oldTransactionSeconds
        - failingSeconds
        - keepEventsDays
        - keepEvidenceDays
        - operatorChatId
      type: object
    SettingsPatch:
      additionalProperties: false
      examples:
        - transferSeconds: 1200
      properties:
        abandonLimit:
          description: Unpaid orders in a day after which a buyer must wait.
          examples:
            - 3
          format: int32
          maximum: 1000000
          minimum: 1
          type: integer
        approvalSeconds:
          description: An approval that nobody has given in this time expires.
          examples:
            - 600
          format: int32
          maximum: 2592000
          minimum: 1
          type: integer
        approvalUsdt:
          description: The USDT that one person may move in 24 hours, by adjustments and by rulings with no bank row, before another admin must approve. From 0 to 10000000000.
          examples:
            - "10000"
          type: string
        autoPauseSeconds:
          description: A seller is paused this long after last placing an order or resuming.
          examples:
            - 600
          format: int32
          maximum: 31536000
          minimum: 1
          type: integer
        bankDailyLookUps:
          description: The most look-ups in a Korean day. The last tenth is kept for reported payments.
          examples:
            - 50000
          format: int32
          maximum: 1000000000
          minimum: 1
          type: integer
        bankGraceSeconds:
          description: How long a failing last look at the bank delays a leg's expiry.
          examples:
            - 600
          format: int32
          maximum: 86400
          minimum: 1
          type: integer
        bankOutageSeconds:
          description: How long a reported leg waits for a bank that is down before it is disputed.
          examples:
            - 600
          format: int32
          maximum: 604800
          minimum: 1
          type: integer
        bankPollSeconds:
          description: The least time between look-ups of one account.
          examples:
            - 15
          format: int32
          maximum: 3600
          minimum: 1
          type: integer
        buyerDailyKrw:
          anyOf:
            - format: int64
              type: integer
            - type: string
          description: The most that one buyer may order in 24 hours.
          examples:
            - 50000000
          maximum: 1000000000000000
          minimum: 1
          x-go-type: int64
        chainPollSeconds:
          description: How often the wallet reads its chains. Reserves are checked at least every fourth time.
          examples:
            - 600
          format: int32
          maximum: 3600
          minimum: 1
          type: integer
        claimTimeoutSeconds:
          description: A matching attempt older than this is taken over.
          examples:
            - 30
          format: int32
          maximum: 3600
          minimum: 1
          type: integer
        confirmSeconds:
          description: The payee's time to confirm, from the report. Then the leg is disputed.
          examples:
            - 600
          format: int32
          maximum: 86400
          minimum: 1
          type: integer
        coolDownSeconds:
          description: How long that buyer waits.
          examples:
            - 600
          format: int32
          maximum: 86400
          minimum: 1
          type: integer
        disputeDueSeconds:
          description: A dispute open this long raises an alert.
          examples:
            - 600
          format: int32
          maximum: 31536000
          minimum: 1
          type: integer
        expiryDispute:
          description: Disputes, instead of failing, an expiring leg for which the bank shows no payment.
          type: boolean
        extendSeconds:
          description: What a buyer may add to that, once, unless the liquidity provider is to be paid.
          examples:
            - 600
          format: int32
          maximum: 86400
          minimum: 1
          type: integer
        failingSeconds:
          description: A background loop or a webhook endpoint that has failed for this long raises an alert.
          examples:
            - 600
          format: int32
          maximum: 86400
          minimum: 1
          type: integer
        firstReleaseSeconds:
          description: How long a partner should keep the USDT of a buyer's first paid order from leaving.
          examples:
            - 600
          format: int32
          maximum: 31536000
          minimum: 0
          type: integer
        fixedRate:
          description: Won per USDT, used instead of the exchanges' price. Null follows the exchanges. From 1 to 1000000.
          examples:
            - "1400"
          type:
            - string
            - "null"
          x-omitempty: true
        fraudReportSeconds:
          description: How long after a leg is paid its payee's side may report fraud.
          examples:
            - 600
          format: int32
          maximum: 315360000
          minimum: 1
          type: integer
        keepEventsDays:
          description: Older events are deleted from the feeds. Null keeps them for good.
          examples:
            - 365
          format: int32
          maximum: 36500
          minimum: 1
          type:
            - integer
            - "null"
          x-omitempty: true
        keepEvidenceDays:
          description: A case's files are deleted this long after it has ended and any refund is paid. Null keeps them for good.
          examples:
            - 365
          format: int32
          maximum: 36500
          minimum: 1
          type:
            - integer
            - "null"
          x-omitempty: true
        keyRequestsPerSecond:
          description: The limit for each API key, on each process.
          examples:
            - 1000
          format: int32
          maximum: 1000000
          minimum: 1
          type: integer
        lapseLimit:
          description: Paid cards in a day that a seller lets go unconfirmed before being paused.
          examples:
            - 3
          format: int32
          maximum: 1000000
          minimum: 1
          type: integer
        longLockSeconds:
          description: Another program's locks in the database raise an alert after this long.
          examples:
            - 600
          format: int32
          maximum: 86400
          minimum: 1
          type: integer
        lpCreditLimit:
          description: While the liquidity provider owes more USDT than this, it gets no new legs. From 0 to 10000000000.
          examples:
            - "50000"
          type: string
        lpDeliverySeconds:
          description: A leg that the liquidity provider has not delivered in this time raises an alert.
          examples:
            - 600
          format: int32
          maximum: 2592000
          minimum: 1
          type: integer
        lpMaxSpreadBps:
          description: A quote further than this from the reference rate is refused.
          examples:
            - 100
          format: int32
          maximum: 10000
          minimum: 0
          type: integer
        lpPaused:
          description: Sends no new orders to the liquidity provider.
          type: boolean
        lpPollSeconds:
          description: How often a live escrow is compared with the provider's record.
          examples:
            - 15
          format: int32
          maximum: 3600
          minimum: 1
          type: integer
        lpTimeoutSeconds:
          description: The time allowed for each call to the liquidity provider.
          examples:
            - 8
          format: int32
          maximum: 60
          minimum: 1
          type: integer
        matchWaitSeconds:
          description: How long an order waits for sellers, unless it gives its own time.
          examples:
            - 600
          format: int32
          maximum: 600
          minimum: 0
          type: integer
        maxDepositKrw:
          anyOf:
            - format: int64
              type: integer
            - type: string
          description: The largest deposit order.
          examples:
            - 10000000
          maximum: 100000000000
          minimum: 1
          x-go-type: int64
        maxLegs:
          description: The most legs in one deposit order.
          examples:
            - 3
          format: int32
          maximum: 10
          minimum: 1
          type: integer
        maxReservations:
          description: How many of other partners' orders one partner may have reserved at once.
          examples:
            - 20
          format: int32
          maximum: 1000000
          minimum: 0
          type: integer
        maxReservedKrw:
          anyOf:
            - format: int64
              type: integer
            - type: string
          description: The most won in those reservations together.
          examples:
            - 150000
          maximum: 1000000000000000
          minimum: 1
          x-go-type: int64
        maxWithdrawKrw:
          anyOf:
            - format: int64
              type: integer
            - type: string
          description: The largest withdraw order.
          examples:
            - 100000000
          maximum: 100000000000
          minimum: 1
          x-go-type: int64
        minLegKrw:
          anyOf:
            - format: int64
              type: integer
            - type: string
          description: The smallest leg.
          examples:
            - 1000
          maximum: 100000000000
          minimum: 1
          x-go-type: int64
        minOrderKrw:
          anyOf:
            - format: int64
              type: integer
            - type: string
          description: The smallest order.
          examples:
            - 10000
          maximum: 100000000000
          minimum: 1
          x-go-type: int64
        namePrefixMin:
          description: The fewest syllables of a name cut short by the bank that count as a match. A Latin letter is half of one.
          examples:
            - 4
          format: int32
          maximum: 60
          minimum: 2
          type: integer
        newBuyerSeconds:
          description: How long after their first paid order a buyer is under the limit for new buyers, where one is set.
          examples:
            - 600
          format: int32
          maximum: 31536000
          minimum: 1
          type: integer
        oldTransactionSeconds:
          description: Another program's open transaction, such as a backup's, raises an alert after this long.
          examples:
            - 600
          format: int32
          maximum: 86400
          minimum: 1
          type: integer
        operatorChatId:
          anyOf:
            - format: int64
              type: integer
            - type: string
          description: The Telegram chat that gets alerts, disputes and claims. Empty for none.
          examples:
            - "-1001234567890"
          x-go-type: string
        partnerReportLimit:
          description: The same for a partner and its sellers together, against other partners' buyers.
          examples:
            - 10
          format: int32
          maximum: 1000000
          minimum: 1
          type: integer
        poolLockedBps:
          description: Unconfirmed reports that keep this much of a pool's won off sale raise an alert.
          examples:
            - 100
          format: int32
          maximum: 10000
          minimum: 1
          type: integer
        publicRequestsPerSecond:
          description: The limit for each buyer and seller, and for each client address on public routes and failed authentication, on each process.
          examples:
            - 50
          format: int32
          maximum: 1000000
          minimum: 1
          type: integer
        rateMaxAgeSeconds:
          description: An exchange's price older than this is not used.
          examples:
            - 600
          format: int32
          maximum: 86400
          minimum: 1
          type: integer
        rateMaxGapBps:
          description: If the exchanges differ by more, the price nearer the last rate is used, and an alert is raised.
          examples:
            - 100
          format: int32
          maximum: 10000
          minimum: 0
          type: integer
        rateMaxJumpBps:
          description: A price that has moved further within ten minutes is in doubt, and is not used.
          examples:
            - 100
          format: int32
          maximum: 10000
          minimum: 1
          type: integer
        rateSettleSeconds:
          description: A price in doubt is accepted once both exchanges have held it this long.
          examples:
            - 600
          format: int32
          maximum: 86400
          minimum: 1
          type: integer
        releaseSeconds:
          description: The same for later orders.
          examples:
            - 600
          format: int32
          maximum: 31536000
          minimum: 0
          type: integer
        repriceBps:
          description: A withdraw order's free won take the current rate once it has moved further than this.
          examples:
            - 100
          format: int32
          maximum: 10000
          minimum: 0
          type: integer
        reservationSeconds:
          description: The longest that a reservation lasts.
          examples:
            - 600
          format: int32
          maximum: 86400
          minimum: 1
          type: integer
        sellerReportLimit:
          description: Open or lately dismissed fraud reports after which a seller can file no more.
          examples:
            - 3
          format: int32
          maximum: 1000000
          minimum: 1
          type: integer
        startGuard:
          description: Cancels a matched order that the buyer does not start in time.
          type: boolean
        startTimeoutSeconds:
          description: The buyer's time to start, from the match.
          examples:
            - 600
          format: int32
          maximum: 86400
          minimum: 1
          type: integer
        transferSeconds:
          description: The buyer's time to transfer, from the match.
          examples:
            - 600
          format: int32
          maximum: 86400
          minimum: 1
          type: integer
        trustedAddressDelaySeconds:
          description: An address is trusted no sooner than this after it was listed.
          examples:
            - 600
          format: int32
          maximum: 2592000
          minimum: 1
          type: integer
        withdrawalFee:
          description: USDT charged for each chain withdrawal. From 0 to 1000.
          examples:
            - "1"
          type: string
        withdrawalReviewUsdt:
          description: The USDT that a partner may withdraw in 24 hours before its withdrawals wait for approval, unless it has a limit of its own. From 0 to 10000000000.
          examples:
            - "10000"
          type: string
      type: object
    Statement:
      additionalProperties: false
      properties:
        claims:
          $ref: "#/components/schemas/ClaimTotals"
          description: The part of the totals that claims posted.
        closingBalance:
          description: The opening balance plus the totals.
          examples:
            - "4892.857143"
          type: string
        currency:
          examples:
            - USDT
          type: string
        entries:
          description: How many the month has.
          examples:
            - 128
          format: int64
          type: integer
        fees:
          $ref: "#/components/schemas/Fees"
          description: The total of FEE, by kind. Signed.
        month:
          description: In Korean time.
          examples:
            - 2026-03
          type: string
        network:
          enum:
            - TRON
            - ETHEREUM
            - POLYGON
            - BSC
          type: string
        openingBalance:
          examples:
            - "5000.000000"
          type: string
        totals:
          $ref: "#/components/schemas/StatementTotals"
      required:
        - month
        - currency
        - network
        - openingBalance
        - totals
        - fees
        - claims
        - closingBalance
        - entries
      type: object
    StatementList:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Statement"
          type: array
        nextCursor:
          description: Pass it as cursor for the next page. Null on the last page.
          examples:
            - MTA0Mg
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
      type: object
    StatementTotals:
      additionalProperties: false
      properties:
        ADJUSTMENT:
          examples:
            - "0.000000"
          type: string
        CREDIT:
          examples:
            - "0.000000"
          type: string
        DEBIT:
          examples:
            - "-107.142857"
          type: string
        FEE:
          examples:
            - "0.000000"
          type: string
      required:
        - CREDIT
        - DEBIT
        - FEE
        - ADJUSTMENT
      type: object
    Strike:
      additionalProperties: false
      properties:
        clearedAt:
          format: date-time
          type:
            - string
            - "null"
        createdAt:
          format: date-time
          type: string
        depositOrderCode:
          examples:
            - do_q7m2kx4vbn6hj3dt5wzr2cyf4a
          type: string
        reason:
          enum:
            - FALSE_REPORT
            - CANCELLED
            - UNPAID
            - NOT_STARTED
          type: string
      required:
        - depositOrderCode
        - reason
        - clearedAt
        - createdAt
      type: object
    Strikes:
      additionalProperties: false
      properties:
        coolDownSeconds:
          examples:
            - 3600
          format: int32
          type: integer
        count:
          description: The orders of the last 24 hours that went unpaid by the buyer's own fault.
          examples:
            - 0
          format: int32
          type: integer
        limit:
          description: From this many on, each starts a cool-down.
          examples:
            - 3
          format: int32
          type: integer
        waitSeconds:
          description: What is left of a cool-down. Zero if the buyer may order now.
          examples:
            - 0
          format: int64
          type: integer
      required:
        - count
        - limit
        - coolDownSeconds
        - waitSeconds
      type: object
    TelegramLink:
      additionalProperties: false
      properties:
        expiresAt:
          format: date-time
          type: string
        url:
          examples:
            - https://t.me/dari_bot?start=q7m2kx4vbn6hj3dt5wzr2cyf4a
          type: string
      required:
        - url
        - expiresAt
      type: object
    TokenLife:
      additionalProperties: false
      properties:
        expiresSeconds:
          description: 24 hours unless given. A buyer needs the token until the order ends.
          examples:
            - 600
          format: int32
          maximum: 86400
          minimum: 1
          type: integer
      type: object
    TradeRecord:
      additionalProperties: false
      properties:
        account:
          $ref: "#/components/schemas/Account"
          description: The seller's, as it was then.
        amountKrw:
          description: What the buyer was asked to transfer.
          examples:
            - 150000
          format: int64
          type: integer
        buyer:
          $ref: "#/components/schemas/RecordedBuyer"
          description: For the operator only.
        code:
          description: The leg that was asked for.
          examples:
            - leg_q7m2kx4vbn6hj3dt5wzr2cyf4a
          type: string
        deposits:
          description: What the bank showed. Empty if it was not checked.
          items:
            $ref: "#/components/schemas/RecordDeposit"
          type: array
        issuedAt:
          format: date-time
          type: string
        legs:
          description: The seller's own legs of that transfer.
          items:
            $ref: "#/components/schemas/RecordedLeg"
          type: array
        network:
          enum:
            - TRON
            - ETHEREUM
            - POLYGON
            - BSC
          type: string
        partnerName:
          description: The seller's partner.
          examples:
            - 누리거래소
          type: string
        payerName:
          examples:
            - 김민수
          type: string
        timeline:
          description: Oldest first.
          items:
            $ref: "#/components/schemas/RecordStep"
          type: array
        url:
          description: The record as a page to print, in Korean. It opens for an hour, for whoever has it.
          examples:
            - https://shop.example/hooks/dari
          type: string
      required:
        - url
        - code
        - partnerName
        - account
        - payerName
        - amountKrw
        - network
        - legs
        - deposits
        - timeline
        - issuedAt
      type: object
    TrialBalance:
      additionalProperties: false
      properties:
        at:
          description: Entries before this time are counted.
          format: date-time
          type: string
        balanced:
          description: On every network, the debits equal the credits.
          type: boolean
        credit:
          examples:
            - "5000.000000"
          type: string
        debit:
          examples:
            - "5000.000000"
          type: string
        fees:
          items:
            $ref: "#/components/schemas/FeeAccount"
          type: array
        items:
          description: Six accounts for each network in use.
          items:
            $ref: "#/components/schemas/TrialBalanceLine"
          type: array
      required:
        - at
        - items
        - debit
        - credit
        - balanced
        - fees
      type: object
    TrialBalanceLine:
      additionalProperties: false
      properties:
        account:
          description: PARTNERS is the partners' balances, and the rest are their entries' counter-accounts.
          enum:
            - CHAIN
            - P2P
            - LP
            - FEES
            - OPERATOR
            - PARTNERS
          type: string
        credit:
          examples:
            - "0.000000"
          type: string
        debit:
          examples:
            - "5000.000000"
          type: string
        network:
          enum:
            - TRON
            - ETHEREUM
            - POLYGON
            - BSC
          type: string
      required:
        - network
        - account
        - debit
        - credit
      type: object
    TrustedAddress:
      additionalProperties: false
      properties:
        address:
          examples:
            - TJRabPrwbZy45sbavfcjinPJC18kjpRTv8
          type: string
        approvedAt:
          format: date-time
          type:
            - string
            - "null"
        code:
          examples:
            - tra_4m8q2w6e0r3t5y9c4v7b1n
          type: string
        createdAt:
          format: date-time
          type: string
        label:
          examples:
            - Cold wallet
          type: string
        network:
          enum:
            - TRON
            - ETHEREUM
            - POLYGON
            - BSC
          type: string
        status:
          description: WAITING is approved, and waits for trustedFrom.
          enum:
            - AWAITING_APPROVAL
            - WAITING
            - TRUSTED
            - REMOVED
          type: string
        trustedFrom:
          description: It is trusted from then on, if the operator has approved it.
          format: date-time
          type: string
        version:
          description: Rises with its status.
          examples:
            - 3
          format: int32
          type: integer
      required:
        - version
        - code
        - status
        - network
        - address
        - label
        - trustedFrom
        - approvedAt
        - createdAt
      type: object
    TrustedAddressList:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/TrustedAddress"
          type: array
        nextCursor:
          description: Pass it as cursor for the next page. Null on the last page.
          examples:
            - MTA0Mg
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
      type: object
    UsedLink:
      additionalProperties: false
      properties:
        order:
          $ref: "#/components/schemas/BuyerOrder"
        token:
          description: Reaches this one order, for 30 days.
          examples:
            - eyJyIjoiYnV5ZXIifQ.c2lnbmF0dXJl
          type: string
      required:
        - token
        - order
      type: object
    UserLimit:
      additionalProperties: false
      properties:
        operatorKrw:
          description: Set by the operator.
          examples:
            - 1000000
          format: int64
          type:
            - integer
            - "null"
        partnerKrw:
          description: Set by the partner.
          examples:
            - 1000000
          format: int64
          type:
            - integer
            - "null"
      required:
        - partnerKrw
        - operatorKrw
      type: object
    Violation:
      additionalProperties: false
      properties:
        check:
          examples:
            - balance-chain
          type: string
        detail:
          examples:
            - held is 5.000000, and open orders hold 4.000000
          type: string
      required:
        - check
        - detail
      type: object
    WalletAddress:
      additionalProperties: false
      properties:
        address:
          examples:
            - TJRabPrwbZy45sbavfcjinPJC18kjpRTv8
          type: string
        afterBlock:
          description: Only transfers in later blocks count. What it held until then is nobody's deposit.
          examples:
            - 68204117
          format: int64
          type: integer
        balance:
          description: At the last check of the reserves. Null before the first.
          examples:
            - "5000.000000"
          type:
            - string
            - "null"
        code:
          examples:
            - adr_2w6e0r3t5y9c4v7b1n4m8q
          type: string
        createdAt:
          format: date-time
          type: string
        network:
          enum:
            - TRON
            - ETHEREUM
            - POLYGON
            - BSC
          type: string
        partnerCode:
          description: The partner whom transfers to it credit. Null for the house's.
          examples:
            - ptn_q7m2kx4vbn6hj3dt5wzr2cyf4a
          type:
            - string
            - "null"
        partnerName:
          examples:
            - 한빛상점
          type:
            - string
            - "null"
        removedAt:
          format: date-time
          type:
            - string
            - "null"
      required:
        - code
        - network
        - address
        - partnerCode
        - partnerName
        - afterBlock
        - balance
        - removedAt
        - createdAt
      type: object
    WalletAddressList:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/WalletAddress"
          type: array
        nextCursor:
          description: Pass it as cursor for the next page. Null on the last page.
          examples:
            - MTA0Mg
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
      type: object
    WalletTransfer:
      additionalProperties: false
      properties:
        amount:
          examples:
            - "250.000000"
          type: string
        block:
          examples:
            - 68204117
          format: int64
          type: integer
        code:
          examples:
            - tr_5y9c4v7b1n4m8q2w6e0r3t
          type: string
        createdAt:
          format: date-time
          type: string
        depositCode:
          examples:
            - dep_q7m2kx4vbn6hj3dt5wzr2cyf4a
          type: string
        from:
          examples:
            - "0x52908400098527886E0F7030069857D2E4169EE7"
          type: string
        kind:
          description: MOVE is between watched addresses. The last three left the wallet and paid no withdrawal.
          enum:
            - INFLOW
            - MOVE
            - PAYOUT
            - ANNOUNCED
            - UNEXPLAINED
            - EXPLAINED
          type: string
        network:
          enum:
            - TRON
            - ETHEREUM
            - POLYGON
            - BSC
          type: string
        reason:
          description: Its announcement's, or its explanation.
          examples:
            - Reported as fraud
          type: string
        to:
          examples:
            - "0x52908400098527886E0F7030069857D2E4169EE7"
          type: string
        txHash:
          description: In lower case, without 0x.
          examples:
            - 9f2c4e6a8b0d1f3e5a7c9b2d4f6e8a0c1b3d5f7e9a2c4b6d8f0e1a3c5b7d9f2e
          type: string
        withdrawalCode:
          examples:
            - wd_q7m2kx4vbn6hj3dt5wzr2cyf4a
          type: string
      required:
        - code
        - kind
        - network
        - from
        - to
        - amount
        - txHash
        - block
        - createdAt
      type: object
    WalletTransferList:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/WalletTransfer"
          type: array
        nextCursor:
          description: Pass it as cursor for the next page. Null on the last page.
          examples:
            - MTA0Mg
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
      type: object
    WebhookDelivery:
      additionalProperties: false
      properties:
        attempts:
          examples:
            - 1
          format: int32
          type: integer
        createdAt:
          format: date-time
          type: string
        durationMs:
          examples:
            - 42
          format: int32
          type: integer
        error:
          description: Why the last attempt failed.
          examples:
            - the endpoint answered 503
          type: string
        eventId:
          examples:
            - evt_1042
          type: string
        eventType:
          examples:
            - deposit_order.closed
          type: string
        httpStatus:
          description: Of the last attempt. Zero if there was no reply.
          examples:
            - 200
          format: int32
          type: integer
        lastAttemptAt:
          format: date-time
          type:
            - string
            - "null"
        nextAttemptAt:
          format: date-time
          type:
            - string
            - "null"
        status:
          description: "FAILED: every retry is used up."
          enum:
            - PENDING
            - DELIVERED
            - FAILED
          type: string
      required:
        - eventId
        - eventType
        - status
        - attempts
        - nextAttemptAt
        - lastAttemptAt
        - httpStatus
        - durationMs
        - error
        - createdAt
      type: object
    WebhookDeliveryList:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/WebhookDelivery"
          type: array
        nextCursor:
          description: Pass it as cursor for the next page. Null on the last page.
          examples:
            - MTA0Mg
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
      type: object
    WebhookEndpoint:
      additionalProperties: false
      properties:
        code:
          examples:
            - whe_6b9n2m5q8w1e4r7t0y3u6i
          type: string
        createdAt:
          format: date-time
          type: string
        description:
          examples:
            - Production
          type: string
        eventTypes:
          description: Empty means all.
          items:
            type: string
          type: array
        oldSecretUntil:
          description: Until when the secret before the last rotation signs too.
          format: date-time
          type:
            - string
            - "null"
        secret:
          description: Only in the reply that makes or rotates it.
          examples:
            - whsec_ZXhhbXBsZSBzZWNyZXQ=
          type: string
        status:
          description: "GONE: disabled because it answered 410."
          enum:
            - ENABLED
            - DISABLED
            - GONE
          type: string
        url:
          examples:
            - https://shop.example/hooks/dari
          type: string
      required:
        - code
        - url
        - description
        - eventTypes
        - status
        - oldSecretUntil
        - createdAt
      type: object
    WebhookEndpointList:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/WebhookEndpoint"
          type: array
        nextCursor:
          description: Pass it as cursor for the next page. Null on the last page.
          examples:
            - MTA0Mg
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
      type: object
    WebhookTest:
      additionalProperties: false
      properties:
        endpointCode:
          examples:
            - whe_q7m2kx4vbn6hj3dt5wzr2cyf4a
          type: string
        version:
          description: Always 1.
          examples:
            - 1
          format: int32
          type: integer
      required:
        - version
        - endpointCode
      type: object
    WithdrawOrder:
      additionalProperties: false
      properties:
        amountKrw:
          examples:
            - 500000
          format: int64
          type: integer
        amountUsdt:
          description: "On an order placed in USDT: the most that it debits. Its amountKrw then changes with its rate."
          examples:
            - "250"
          type: string
        availableKrw:
          description: On sale.
          examples:
            - 150000
          format: int64
          type: integer
        awaitingPrice:
          description: Off sale until the partner has the funds to hold it at the current rate.
          type: boolean
        cancelledAt:
          format: date-time
          type:
            - string
            - "null"
        claimedKrw:
          description: Paid to the seller for legs that had closed, as claims found. What the order still had on sale is in settledKrw too.
          examples:
            - 150000
          format: int64
          type: integer
        claimedUsdt:
          description: What those claims took.
          examples:
            - "0.000000"
          type: string
        code:
          examples:
            - wo_4k2m9x7q1c8v5b3n6h0j2d
          type: string
        createdAt:
          format: date-time
          type: string
        debitedUsdt:
          description: "All that the seller has given: for settled legs and for claims, each counted once."
          examples:
            - "0.000000"
          type: string
        heldUsdt:
          examples:
            - "357.142857"
          type: string
        legs:
          description: The latest 500, oldest first. Empty in lists and events.
          items:
            $ref: "#/components/schemas/Leg"
          type: array
        lockedKrw:
          description: In live legs or a reservation.
          examples:
            - 150000
          format: int64
          type: integer
        minRate:
          description: The order is off sale while the rate is below this.
          examples:
            - "1380"
          type: string
        network:
          enum:
            - TRON
            - ETHEREUM
            - POLYGON
            - BSC
          type: string
        offSale:
          description: Why the price keeps buyers from the free won, if it does. Left out of events.
          enum:
            - NO_RATE
            - BELOW_MIN_RATE
            - AWAITING_FUNDS
          type: string
        partnerReference:
          examples:
            - order-8841
          type: string
        partnerUserId:
          examples:
            - user-1001
          type: string
        rate:
          description: Won per USDT, for the free won. Each leg has its own.
          examples:
            - "1400"
          type: string
        releasedKrw:
          description: Taken off sale for good.
          examples:
            - 0
          format: int64
          type: integer
        settledKrw:
          description: Paid to the seller.
          examples:
            - 150000
          format: int64
          type: integer
        settledUsdt:
          examples:
            - "0.000000"
          type: string
        status:
          enum:
            - PENDING
            - PARTIALLY_MATCHED
            - MATCHED
            - COMPLETED
            - CANCELLED
          type: string
        version:
          description: Rises with every change.
          examples:
            - 3
          format: int32
          type: integer
      required:
        - code
        - version
        - status
        - partnerUserId
        - partnerReference
        - network
        - amountKrw
        - availableKrw
        - lockedKrw
        - settledKrw
        - releasedKrw
        - rate
        - heldUsdt
        - settledUsdt
        - claimedKrw
        - claimedUsdt
        - debitedUsdt
        - awaitingPrice
        - cancelledAt
        - createdAt
        - legs
      type: object
    WithdrawOrderList:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/WithdrawOrder"
          type: array
        nextCursor:
          description: Pass it as cursor for the next page. Null on the last page.
          examples:
            - MTA0Mg
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
      type: object
    Withdrawal:
      additionalProperties: false
      properties:
        address:
          examples:
            - TJRabPrwbZy45sbavfcjinPJC18kjpRTv8
          type: string
        amount:
          description: What the address receives.
          examples:
            - "250.000000"
          type: string
        awaitingApproval:
          description: It stays PENDING, and held, until the operator approves or rejects it.
          type: boolean
        closedAt:
          format: date-time
          type:
            - string
            - "null"
        code:
          examples:
            - wd_9c4v7b1n5m8q2w6e0r3t5y
          type: string
        createdAt:
          format: date-time
          type: string
        failureReason:
          examples:
            - The address is not allowed.
          type: string
        fee:
          description: Charged on top, if it is confirmed.
          examples:
            - "1.000000"
          type: string
        network:
          enum:
            - TRON
            - ETHEREUM
            - POLYGON
            - BSC
          type: string
        partnerReference:
          examples:
            - order-8841
          type: string
        status:
          description: SUBMITTED once the custodian has it, or an operator has taken it to pay.
          enum:
            - PENDING
            - SUBMITTED
            - CONFIRMED
            - FAILED
          type: string
        txHash:
          description: In lower case, without 0x.
          examples:
            - 9f2c4e6a8b0d1f3e5a7c9b2d4f6e8a0c1b3d5f7e9a2c4b6d8f0e1a3c5b7d9f2e
          type: string
        version:
          description: Rises with its status.
          examples:
            - 3
          format: int32
          type: integer
      required:
        - code
        - version
        - status
        - awaitingApproval
        - network
        - address
        - amount
        - fee
        - partnerReference
        - closedAt
        - createdAt
      type: object
    WithdrawalList:
      additionalProperties: false
      properties:
        items:
          items:
            $ref: "#/components/schemas/Withdrawal"
          type: array
        nextCursor:
          description: Pass it as cursor for the next page. Null on the last page.
          examples:
            - MTA0Mg
          type:
            - string
            - "null"
      required:
        - items
        - nextCursor
      type: object
    WithdrawalPolicy:
      additionalProperties: false
      properties:
        trustedAddressesOnly:
          description: A withdrawal to any other address is refused.
          type: boolean
        withdrawalReviewUsdt:
          description: Past this much in 24 hours, a withdrawal waits for the operator's approval.
          examples:
            - "10000.000000"
          type: string
        withdrawnUsdt:
          description: Asked for in the last 24 hours, but for what failed or went to a trusted address.
          examples:
            - "250.000000"
          type: string
      required:
        - withdrawalReviewUsdt
        - withdrawnUsdt
        - trustedAddressesOnly
      type: object
    WithdrawalRequest:
      additionalProperties: false
      properties:
        address:
          examples:
            - TJRabPrwbZy45sbavfcjinPJC18kjpRTv8
          maxLength: 200
          type: string
        amount:
          description: The USDT that the address receives. The fee comes on top.
          examples:
            - "250"
          maxLength: 60
          type: string
        network:
          description: TRON, ETHEREUM, POLYGON or BSC. TRON unless given.
          examples:
            - TRON
          type: string
        partnerReference:
          description: Your own name for it, shown in the ledger.
          examples:
            - order-8841
          type: string
      required:
        - address
        - amount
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
    Lists take `limit` and `cursor`, and a query parameter that a route does not take is refused.
    Errors are RFC 9457 problems with a stable `code`.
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
          description: "`BAD_REQUEST`: The request could not be read. `INVALID_CURSOR`: The cursor is not one that this list gave out."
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
          description: "`UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: List what operators did, newest first
      tags:
        - Operator
  /api/admin/advertisers:
    get:
      operationId: listAdvertisers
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
                $ref: "#/components/schemas/AdvertiserList"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST`: The request could not be read. `INVALID_CURSOR`: The cursor is not one that this list gave out."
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
          description: "`UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: List advertisers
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
          description: "`BAD_REQUEST`: The request could not be read. `INVALID_CURSOR`: The cursor is not one that this list gave out."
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
          description: "`UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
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
          description: "`VALIDATION_FAILED`: A value is not valid. `IDEMPOTENCY_KEY_REUSED`: The Idempotency-Key was used for another request."
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Mark an alert as dealt with
      tags:
        - Operator
  /api/admin/approvals:
    get:
      operationId: listApprovals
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
        - description: Only those that wait, or only those that have ended.
          explode: false
          in: query
          name: open
          schema:
            description: Only those that wait, or only those that have ended.
            enum:
              - "true"
              - "false"
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ApprovalList"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST`: The request could not be read. `INVALID_CURSOR`: The cursor is not one that this list gave out."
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
          description: "`UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: List approvals, newest first
      tags:
        - Operator
  /api/admin/approvals/{code}:
    get:
      operationId: getApproval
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
                $ref: "#/components/schemas/Approval"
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Get an approval
      tags:
        - Operator
  /api/admin/approvals/{code}/approve:
    post:
      description: Nobody may approve their own, or what a user whom they issued asks. One that no longer applies is cancelled.
      operationId: approve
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
                $ref: "#/components/schemas/Approval"
          description: OK
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this. `HALTED`: New trades and withdrawals are stopped for now."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Approve, and carry out, what was asked for
      tags:
        - Operator
  /api/admin/approvals/{code}/reject:
    post:
      operationId: reject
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
              $ref: "#/components/schemas/Rejection"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Approval"
          description: OK
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Reject what was asked for
      tags:
        - Operator
  /api/admin/audit:
    get:
      description: The audit runs every six hours. `dari audit` runs it now.
      operationId: getAudit
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AuditReport"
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Get the latest audit
      tags:
        - Operator
    post:
      description: It reads every table, and answers when it has finished. Its result is stored even if the caller hangs up. A new violation halts Dari.
      operationId: runAudit
      parameters:
        - description: "Makes a retry safe for 48 hours: the same key and request return the first one's object, as it is now."
          in: header
          name: Idempotency-Key
          schema:
            maxLength: 255
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AuditReport"
          description: OK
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Run the audit now
      tags:
        - Operator
  /api/admin/blocked-accounts:
    get:
      operationId: listBlockedAccounts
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
                $ref: "#/components/schemas/BlockedAccountList"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST`: The request could not be read. `INVALID_CURSOR`: The cursor is not one that this list gave out."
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
          description: "`UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: List blocked accounts, newest first
      tags:
        - Operator
    post:
      description: Whoever has it, under any partner and id, is blocked for as long as they do. An order that would pay it is cancelled when its buyer starts. Started legs run on.
      operationId: blockAccount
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
              $ref: "#/components/schemas/AccountBlock"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/BlockedAccount"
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Block a bank account
      tags:
        - Operator
  /api/admin/blocked-accounts/{code}:
    delete:
      operationId: unblockAccount
      parameters:
        - in: path
          name: code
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Lift an account's block
      tags:
        - Operator
  /api/admin/chain-deposits/{code}/collect:
    post:
      description: For a deposit that is REVERSAL_SHORT, once the partner has the funds. It does not unfreeze the partner.
      operationId: collectReversal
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
                $ref: "#/components/schemas/ChainDeposit"
          description: OK
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`INSUFFICIENT_FUNDS`: The available balance is too low. `STATE_CONFLICT`: The current state does not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Post a reversal that the partner's funds did not cover
      tags:
        - Operator
  /api/admin/claims:
    get:
      operationId: listOperatorClaims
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
        - description: Only those that have not ended.
          explode: false
          in: query
          name: open
          schema:
            description: Only those that have not ended.
            type: boolean
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CaseList"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST`: The request could not be read. `INVALID_CURSOR`: The cursor is not one that this list gave out."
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
          description: "`UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: List claims, newest first
      tags:
        - Operator
  /api/admin/claims/{code}:
    get:
      operationId: getOperatorClaim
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
                $ref: "#/components/schemas/OperatorCase"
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Get a claim with its timeline
      tags:
        - Operator
  /api/admin/claims/{code}/evidence:
    post:
      description: PNG, JPEG, HEIC, WebP or PDF, judged by content; at most 10 MB, and 10 files a side. Send it as the body, or in a multipart form.
      operationId: addOperatorClaimEvidence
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
        - description: The file's name.
          explode: false
          in: query
          name: name
          schema:
            description: The file's name.
            type: string
        - description: For a partner that is on both sides. BUYER unless given.
          explode: false
          in: query
          name: side
          schema:
            description: For a partner that is on both sides. BUYER unless given.
            enum:
              - BUYER
              - SELLER
            type: string
      requestBody:
        content:
          application/octet-stream:
            schema:
              contentMediaType: application/octet-stream
              format: binary
              type: string
          multipart/form-data:
            schema:
              properties:
                file:
                  contentMediaType: application/octet-stream
                  format: binary
                  type: string
              type: object
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CaseDetail"
          description: Created
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this. `EVIDENCE_LIMIT`: No more evidence can be added."
        "413":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BODY_TOO_LARGE`: The request is too large."
        "415":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`UNSUPPORTED_MEDIA_TYPE`: This type of content is not accepted."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Add a file to a claim
      tags:
        - Operator
  /api/admin/claims/{code}/evidence/{id}:
    get:
      description: A side sees its own files, and the operator all.
      operationId: getOperatorClaimEvidence
      parameters:
        - in: path
          name: code
          required: true
          schema:
            type: string
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/octet-stream:
              schema:
                type: string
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Download a claim's file
      tags:
        - Operator
  /api/admin/claims/{code}/messages:
    post:
      description: Every party reads it.
      operationId: addOperatorClaimMessage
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
              $ref: "#/components/schemas/NewMessage"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CaseDetail"
          description: Created
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this. `MESSAGE_LIMIT`: No more messages can be added."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Add a message to a claim
      tags:
        - Operator
  /api/admin/claims/{code}/preview:
    get:
      description: It makes every check of the ruling but that of funds.
      operationId: previewClaimRuling
      parameters:
        - in: path
          name: code
          required: true
          schema:
            type: string
        - explode: false
          in: query
          name: resolution
          required: true
          schema:
            enum:
              - CONFIRM
              - CANCEL
              - SETTLED
              - REFUNDED
              - REJECTED
            type: string
        - description: As in the ruling.
          explode: false
          in: query
          name: receivedKrw
          schema:
            description: As in the ruling.
            examples:
              - "14000"
            type: string
        - description: As in the ruling.
          explode: false
          in: query
          name: refundKrw
          schema:
            description: As in the ruling.
            examples:
              - "0"
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RulingPlan"
          description: OK
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this. `RULING_NOT_DUE`: The liquidity provider still has time to rule."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: See what a ruling on a claim would move
      tags:
        - Operator
  /api/admin/claims/{code}/resolve:
    post:
      operationId: resolveClaim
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
              $ref: "#/components/schemas/Ruling"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Case"
          description: OK
        "202":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Approval"
          description: It waits for another admin.
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`INSUFFICIENT_FUNDS`: The available balance is too low. `STATE_CONFLICT`: The current state does not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Rule on a claim
      tags:
        - Operator
  /api/admin/deposit-orders/{code}:
    get:
      operationId: getAnyDepositOrder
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
                $ref: "#/components/schemas/DepositOrder"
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Get a deposit order
      tags:
        - Operator
  /api/admin/deposit-orders/{code}/bank-looks:
    get:
      operationId: listBankLooks
      parameters:
        - description: All of this short list, unless given.
          in: query
          name: limit
          schema:
            format: int32
            maximum: 500
            minimum: 1
            type: integer
        - description: The nextCursor of the page before.
          in: query
          name: cursor
          schema:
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
                $ref: "#/components/schemas/BankLookList"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST`: The request could not be read. `INVALID_CURSOR`: The cursor is not one that this list gave out."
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
          description: "`UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: List what the bank showed for an order, oldest first
      tags:
        - Operator
  /api/admin/deposit-orders/{code}/cancel:
    post:
      description: Possible until a leg is reported, disputed or settled. A started LP leg keeps the order open, with `cancelling` set, until the liquidity provider agrees.
      operationId: cancelAnyDepositOrder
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
                $ref: "#/components/schemas/DepositOrder"
          description: OK
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Cancel a deposit order
      tags:
        - Operator
  /api/admin/disputes:
    get:
      operationId: listOperatorDisputes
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
        - description: Only those that have not ended.
          explode: false
          in: query
          name: open
          schema:
            description: Only those that have not ended.
            type: boolean
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CaseList"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST`: The request could not be read. `INVALID_CURSOR`: The cursor is not one that this list gave out."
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
          description: "`UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: List disputes, newest first
      tags:
        - Operator
  /api/admin/disputes/{code}:
    get:
      operationId: getOperatorDispute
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
                $ref: "#/components/schemas/OperatorCase"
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Get a dispute with its timeline
      tags:
        - Operator
  /api/admin/disputes/{code}/evidence:
    post:
      description: PNG, JPEG, HEIC, WebP or PDF, judged by content; at most 10 MB, and 10 files a side. Send it as the body, or in a multipart form.
      operationId: addOperatorDisputeEvidence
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
        - description: The file's name.
          explode: false
          in: query
          name: name
          schema:
            description: The file's name.
            type: string
        - description: For a partner that is on both sides. BUYER unless given.
          explode: false
          in: query
          name: side
          schema:
            description: For a partner that is on both sides. BUYER unless given.
            enum:
              - BUYER
              - SELLER
            type: string
      requestBody:
        content:
          application/octet-stream:
            schema:
              contentMediaType: application/octet-stream
              format: binary
              type: string
          multipart/form-data:
            schema:
              properties:
                file:
                  contentMediaType: application/octet-stream
                  format: binary
                  type: string
              type: object
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CaseDetail"
          description: Created
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this. `EVIDENCE_LIMIT`: No more evidence can be added."
        "413":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BODY_TOO_LARGE`: The request is too large."
        "415":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`UNSUPPORTED_MEDIA_TYPE`: This type of content is not accepted."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Add a file to a dispute
      tags:
        - Operator
  /api/admin/disputes/{code}/evidence/{id}:
    get:
      description: A side sees its own files, and the operator all.
      operationId: getOperatorDisputeEvidence
      parameters:
        - in: path
          name: code
          required: true
          schema:
            type: string
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/octet-stream:
              schema:
                type: string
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Download a dispute's file
      tags:
        - Operator
  /api/admin/disputes/{code}/messages:
    post:
      description: Every party reads it.
      operationId: addOperatorDisputeMessage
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
              $ref: "#/components/schemas/NewMessage"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CaseDetail"
          description: Created
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this. `MESSAGE_LIMIT`: No more messages can be added."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Add a message to a dispute
      tags:
        - Operator
  /api/admin/disputes/{code}/preview:
    get:
      description: It makes every check of the ruling but that of funds.
      operationId: previewDisputeRuling
      parameters:
        - in: path
          name: code
          required: true
          schema:
            type: string
        - explode: false
          in: query
          name: resolution
          required: true
          schema:
            enum:
              - CONFIRM
              - CANCEL
              - SETTLED
              - REFUNDED
              - REJECTED
            type: string
        - description: As in the ruling.
          explode: false
          in: query
          name: receivedKrw
          schema:
            description: As in the ruling.
            examples:
              - "14000"
            type: string
        - description: As in the ruling.
          explode: false
          in: query
          name: refundKrw
          schema:
            description: As in the ruling.
            examples:
              - "0"
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RulingPlan"
          description: OK
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this. `RULING_NOT_DUE`: The liquidity provider still has time to rule."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: See what a ruling on a dispute would move
      tags:
        - Operator
  /api/admin/disputes/{code}/resolve:
    post:
      operationId: resolveDispute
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
              $ref: "#/components/schemas/Ruling"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Case"
          description: OK
        "202":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Approval"
          description: It waits for another admin.
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`INSUFFICIENT_FUNDS`: The available balance is too low. `STATE_CONFLICT`: The current state does not allow this. `RULING_NOT_DUE`: The liquidity provider still has time to rule."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Rule on a dispute
      tags:
        - Operator
  /api/admin/events:
    get:
      description: No event ever appears behind a cursor, so keep nextCursor and ask again.
      operationId: listOperatorEvents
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
                $ref: "#/components/schemas/EventFeed"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST`: The request could not be read. `INVALID_CURSOR`: The cursor is not one that this list gave out."
        "410":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`CURSOR_LOST`: The cursor's event is no longer in the feed."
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
          description: "`UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Follow your events, oldest first
      tags:
        - Operator
  /api/admin/fees/collect:
    post:
      operationId: collectFees
      parameters:
        - description: "Makes a retry safe for 48 hours: the same key and request return the first one's object, as it is now."
          example: a-new-random-value
          in: header
          name: Idempotency-Key
          required: true
          schema:
            maxLength: 255
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/FeeCollection"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/LedgerEntry"
          description: Created
        "202":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Approval"
          description: It waits for another admin.
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST`: The request could not be read. `IDEMPOTENCY_KEY_REQUIRED`: This request needs an Idempotency-Key header."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`INSUFFICIENT_FUNDS`: The available balance is too low."
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`VALIDATION_FAILED`: A value is not valid. `AMOUNT_OUT_OF_RANGE`: The amount is outside the limits. `IDEMPOTENCY_KEY_REUSED`: The Idempotency-Key was used for another request."
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Collect fees into a partner of the operator's own
      tags:
        - Operator
  /api/admin/fraud-reports:
    get:
      operationId: listOperatorFraudReports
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
        - description: Only those that have not ended.
          explode: false
          in: query
          name: open
          schema:
            description: Only those that have not ended.
            type: boolean
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CaseList"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST`: The request could not be read. `INVALID_CURSOR`: The cursor is not one that this list gave out."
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
          description: "`UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: List fraud reports, newest first
      tags:
        - Operator
  /api/admin/fraud-reports/{code}:
    get:
      operationId: getOperatorFraudReport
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
                $ref: "#/components/schemas/OperatorCase"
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Get a fraud report with its timeline
      tags:
        - Operator
  /api/admin/fraud-reports/{code}/evidence:
    post:
      description: PNG, JPEG, HEIC, WebP or PDF, judged by content; at most 10 MB, and 10 files a side. Send it as the body, or in a multipart form.
      operationId: addOperatorFraudReportEvidence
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
        - description: The file's name.
          explode: false
          in: query
          name: name
          schema:
            description: The file's name.
            type: string
        - description: For a partner that is on both sides. BUYER unless given.
          explode: false
          in: query
          name: side
          schema:
            description: For a partner that is on both sides. BUYER unless given.
            enum:
              - BUYER
              - SELLER
            type: string
      requestBody:
        content:
          application/octet-stream:
            schema:
              contentMediaType: application/octet-stream
              format: binary
              type: string
          multipart/form-data:
            schema:
              properties:
                file:
                  contentMediaType: application/octet-stream
                  format: binary
                  type: string
              type: object
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CaseDetail"
          description: Created
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this. `EVIDENCE_LIMIT`: No more evidence can be added."
        "413":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BODY_TOO_LARGE`: The request is too large."
        "415":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`UNSUPPORTED_MEDIA_TYPE`: This type of content is not accepted."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Add a file to a fraud report
      tags:
        - Operator
  /api/admin/fraud-reports/{code}/evidence/{id}:
    get:
      description: A side sees its own files, and the operator all.
      operationId: getOperatorFraudReportEvidence
      parameters:
        - in: path
          name: code
          required: true
          schema:
            type: string
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/octet-stream:
              schema:
                type: string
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Download a fraud report's file
      tags:
        - Operator
  /api/admin/fraud-reports/{code}/messages:
    post:
      description: Every party reads it.
      operationId: addOperatorFraudReportMessage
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
              $ref: "#/components/schemas/NewMessage"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CaseDetail"
          description: Created
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this. `MESSAGE_LIMIT`: No more messages can be added."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Add a message to a fraud report
      tags:
        - Operator
  /api/admin/fraud-reports/{code}/resolve:
    post:
      description: Either ruling frees the hold and the buyer. The leg stays settled.
      operationId: resolveFraudReport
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
              $ref: "#/components/schemas/ReportRuling"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Case"
          description: OK
        "202":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Approval"
          description: It waits for another admin.
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`INSUFFICIENT_FUNDS`: The available balance is too low. `STATE_CONFLICT`: The current state does not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: End a fraud report
      tags:
        - Operator
  /api/admin/halt:
    get:
      operationId: getHalt
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Halt"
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: See whether Dari is halted
      tags:
        - Operator
    post:
      description: It binds every process at once. Live legs still settle.
      operationId: halt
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
              $ref: "#/components/schemas/HaltRequest"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Halt"
          description: OK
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Stop new legs and withdrawals
      tags:
        - Operator
  /api/admin/legs/{code}/fraud-reports:
    post:
      description: For the payee's side of a P2P leg that was paid. It blocks the buyer, and holds the leg's USDT at the buyer's partner, as far as that is available. While a report is open, that one is returned.
      operationId: createOperatorFraudReport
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
              $ref: "#/components/schemas/NewFraudReport"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Case"
          description: Created
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this. `REPORT_LIMIT`: No more fraud reports can be filed."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Report that a leg's payment came from fraud
      tags:
        - Operator
  /api/admin/legs/{code}/record:
    get:
      description: For the payee's side of a P2P leg.
      operationId: getOperatorTradeRecord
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
                $ref: "#/components/schemas/TradeRecord"
          description: OK
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Get a trade's record, for a bank or the police
      tags:
        - Operator
  /api/admin/legs/{code}/replace-escrow:
    post:
      operationId: replaceEscrow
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
                $ref: "#/components/schemas/Leg"
          description: OK
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this."
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`VALIDATION_FAILED`: A value is not valid. `IDEMPOTENCY_KEY_REUSED`: The Idempotency-Key was used for another request."
        "503":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`UNAVAILABLE`: The service is unavailable for the moment. `LP_UNAVAILABLE`: The liquidity provider is unavailable."
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL`"
      security:
        - operatorToken: []
      summary: Cancel an LP leg's escrow and make another
      tags:
        - Operator
  /api/admin/lp-debts:
    get:
      operationId: listLpDebts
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
                $ref: "#/components/schemas/LPDebtList"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST`: The request could not be read. `INVALID_CURSOR`: The cursor is not one that this list gave out."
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
          description: "`UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: List the legs that the liquidity provider has yet to deliver, oldest first
      tags:
        - Operator
  /api/admin/lp-debts/record:
    post:
      description: It ends the legs' debts, and moves no USDT.
      operationId: recordLpDelivery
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
              $ref: "#/components/schemas/Delivery"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/LPDebtList"
          description: OK
        "202":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Approval"
          description: It waits for another admin.
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Record a delivery that Dari could not see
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
          description: "`BAD_REQUEST`: The request could not be read. `INVALID_CURSOR`: The cursor is not one that this list gave out."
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
          description: "`UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: List partners, oldest first
      tags:
        - Operator
    post:
      description: The reply holds its first API key, which is never shown again. A withdrawalReviewUsdt above the setting waits for another admin.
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
        "202":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Approval"
          description: It waits for another admin.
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Get a partner
      tags:
        - Operator
    patch:
      description: A change to its own account or its withdrawal limit waits for another admin.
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
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Partner"
          description: OK
        "202":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Approval"
          description: It waits for another admin.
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Change a partner
      tags:
        - Operator
  /api/admin/partners/{code}/adjustments:
    post:
      operationId: createAdjustment
      parameters:
        - description: "Makes a retry safe for 48 hours: the same key and request return the first one's object, as it is now."
          example: a-new-random-value
          in: header
          name: Idempotency-Key
          required: true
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
              $ref: "#/components/schemas/AdjustmentRequest"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/LedgerEntry"
          description: Created
        "202":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Approval"
          description: It waits for another admin.
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST`: The request could not be read. `IDEMPOTENCY_KEY_REQUIRED`: This request needs an Idempotency-Key header."
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`INSUFFICIENT_FUNDS`: The available balance is too low."
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`VALIDATION_FAILED`: A value is not valid. `AMOUNT_OUT_OF_RANGE`: The amount is outside the limits. `IDEMPOTENCY_KEY_REUSED`: The Idempotency-Key was used for another request."
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Adjust a partner's balance
      tags:
        - Operator
  /api/admin/partners/{code}/advertiser:
    get:
      operationId: getAdvertiser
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
                $ref: "#/components/schemas/Advertiser"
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Get a partner's advertiser
      tags:
        - Operator
    put:
      description: Switching it off, or changing its chat or its identity, withdraws the link that is posted.
      operationId: putAdvertiser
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
              $ref: "#/components/schemas/AdvertiserTerms"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Advertiser"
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Set a partner's Telegram advertiser
      tags:
        - Operator
  /api/admin/partners/{code}/balances:
    get:
      operationId: listPartnerBalances
      parameters:
        - in: path
          name: code
          required: true
          schema:
            type: string
        - description: All of this short list, unless given.
          in: query
          name: limit
          schema:
            format: int32
            maximum: 500
            minimum: 1
            type: integer
        - description: The nextCursor of the page before.
          in: query
          name: cursor
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/BalanceList"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST`: The request could not be read. `INVALID_CURSOR`: The cursor is not one that this list gave out."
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
          description: "`UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: List balances, one for each network in use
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
          description: "`BAD_REQUEST`: The request could not be read. `INVALID_CURSOR`: The cursor is not one that this list gave out."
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
          description: "`UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Lift the operator's block on a user
      tags:
        - Operator
    put:
      description: The user can neither buy nor be matched as a seller. A matched order cannot be started, and started legs run on.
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Block a partner's user
      tags:
        - Operator
  /api/admin/partners/{code}/chain-deposits:
    get:
      operationId: listPartnerChainDeposits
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
                $ref: "#/components/schemas/ChainDepositList"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST`: The request could not be read. `INVALID_CURSOR`: The cursor is not one that this list gave out."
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
          description: "`UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: List chain deposits, newest first
      tags:
        - Operator
  /api/admin/partners/{code}/deposit-addresses:
    get:
      operationId: listPartnerDepositAddresses
      parameters:
        - in: path
          name: code
          required: true
          schema:
            type: string
        - description: All of this short list, unless given.
          in: query
          name: limit
          schema:
            format: int32
            maximum: 500
            minimum: 1
            type: integer
        - description: The nextCursor of the page before.
          in: query
          name: cursor
          schema:
            type: string
        - description: TRON, ETHEREUM, POLYGON or BSC. All that are served if left out.
          explode: false
          in: query
          name: network
          schema:
            description: TRON, ETHEREUM, POLYGON or BSC. All that are served if left out.
            maxLength: 20
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DepositAddressList"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST`: The request could not be read. `INVALID_CURSOR`: The cursor is not one that this list gave out."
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
        "503":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`UNAVAILABLE`: The service is unavailable for the moment. `CUSTODIAN_UNAVAILABLE`: The custodian is unavailable."
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL`"
      security:
        - operatorToken: []
      summary: List the addresses that fund the balance
      tags:
        - Operator
  /api/admin/partners/{code}/freeze:
    post:
      description: It gets no withdrawals and no new legs until the operator unfreezes it. Live legs still settle.
      operationId: freezePartner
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
              $ref: "#/components/schemas/FreezeRequest"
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
          description: "`VALIDATION_FAILED`: A value is not valid. `IDEMPOTENCY_KEY_REUSED`: The Idempotency-Key was used for another request."
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Freeze a partner
      tags:
        - Operator
  /api/admin/partners/{code}/incoming-transfers:
    get:
      description: Only on networks that the operator's wallet serves. Nothing here is credited, and a transfer may yet be undone.
      operationId: listPartnerIncomingTransfers
      parameters:
        - in: path
          name: code
          required: true
          schema:
            type: string
        - description: All of this short list, unless given.
          in: query
          name: limit
          schema:
            format: int32
            maximum: 500
            minimum: 1
            type: integer
        - description: The nextCursor of the page before.
          in: query
          name: cursor
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/IncomingTransferList"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST`: The request could not be read. `INVALID_CURSOR`: The cursor is not one that this list gave out."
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
          description: "`UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: List USDT that is on its way, and not final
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
          description: "`BAD_REQUEST`: The request could not be read. `INVALID_CURSOR`: The cursor is not one that this list gave out."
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
          description: "`UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: List API keys, oldest first
      tags:
        - Operator
    post:
      description: If the partner has ever had funds, this waits for another admin.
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
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Key"
          description: Created
        "202":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Approval"
          description: It waits for another admin.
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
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
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Revocation"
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
          description: "`VALIDATION_FAILED`: A value is not valid. `IDEMPOTENCY_KEY_REUSED`: The Idempotency-Key was used for another request."
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Revoke a partner's API key
      tags:
        - Operator
  /api/admin/partners/{code}/ledger:
    get:
      operationId: listPartnerLedger
      parameters:
        - in: path
          name: code
          required: true
          schema:
            type: string
        - description: Entries from this RFC 3339 time on, or from the start of this date in Korean time.
          explode: false
          in: query
          name: from
          schema:
            description: Entries from this RFC 3339 time on, or from the start of this date in Korean time.
            examples:
              - "2026-03-01"
            maxLength: 60
            type: string
        - description: Entries before this RFC 3339 time, or up to the end of this date in Korean time.
          explode: false
          in: query
          name: to
          schema:
            description: Entries before this RFC 3339 time, or up to the end of this date in Korean time.
            examples:
              - "2026-03-31"
            maxLength: 60
            type: string
        - description: TRON, ETHEREUM, POLYGON or BSC. All if left out.
          explode: false
          in: query
          name: network
          schema:
            description: TRON, ETHEREUM, POLYGON or BSC. All if left out.
            maxLength: 20
            type: string
        - description: "Only the entries with a higher id. It needs a network, since ids commit in order only within one: there, no entry ever appears behind an id that you have seen."
          explode: false
          in: query
          name: afterId
          schema:
            description: "Only the entries with a higher id. It needs a network, since ids commit in order only within one: there, no entry ever appears behind an id that you have seen."
            format: int64
            minimum: 0
            type: integer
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
                $ref: "#/components/schemas/LedgerEntryList"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST`: The request could not be read. `INVALID_CURSOR`: The cursor is not one that this list gave out."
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
          description: "`UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: List ledger entries, oldest first
      tags:
        - Operator
  /api/admin/partners/{code}/ledger.csv:
    get:
      operationId: exportPartnerLedger
      parameters:
        - in: path
          name: code
          required: true
          schema:
            type: string
        - description: Entries from this RFC 3339 time on, or from the start of this date in Korean time.
          explode: false
          in: query
          name: from
          schema:
            description: Entries from this RFC 3339 time on, or from the start of this date in Korean time.
            examples:
              - "2026-03-01"
            maxLength: 60
            type: string
        - description: Entries before this RFC 3339 time, or up to the end of this date in Korean time.
          explode: false
          in: query
          name: to
          schema:
            description: Entries before this RFC 3339 time, or up to the end of this date in Korean time.
            examples:
              - "2026-03-31"
            maxLength: 60
            type: string
        - description: TRON, ETHEREUM, POLYGON or BSC. All if left out.
          explode: false
          in: query
          name: network
          schema:
            description: TRON, ETHEREUM, POLYGON or BSC. All if left out.
            maxLength: 20
            type: string
        - description: "Only the entries with a higher id. It needs a network, since ids commit in order only within one: there, no entry ever appears behind an id that you have seen."
          explode: false
          in: query
          name: afterId
          schema:
            description: "Only the entries with a higher id. It needs a network, since ids commit in order only within one: there, no entry ever appears behind an id that you have seen."
            format: int64
            minimum: 0
            type: integer
      responses:
        "200":
          content:
            text/csv:
              schema:
                type: string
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Export ledger entries as CSV
      tags:
        - Operator
  /api/admin/partners/{code}/limits:
    get:
      operationId: getPartnerLimits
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
                $ref: "#/components/schemas/PartnerLimits"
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Get the daily limits on buyers and sellers
      tags:
        - Operator
    put:
      operationId: putPartnerLimits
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
              $ref: "#/components/schemas/NewLimits"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PartnerLimits"
          description: OK
        "202":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Approval"
          description: It waits for another admin.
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Replace your daily limits on buyers and sellers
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
          description: "`BAD_REQUEST`: The request could not be read. `INVALID_CURSOR`: The cursor is not one that this list gave out."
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
          description: "`UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: List sellers, oldest first
      tags:
        - Operator
  /api/admin/partners/{code}/members/{partnerUserId}/close:
    post:
      description: The bank connection and the chat go, and the trade records stay. It is refused while an order is open. Putting the member again reopens them.
      operationId: closePartnerMember
      parameters:
        - in: path
          name: code
          required: true
          schema:
            type: string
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
            examples:
              - user-1001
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
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Close a seller
      tags:
        - Operator
  /api/admin/partners/{code}/people/{partnerUserId}:
    get:
      operationId: getPartnerPerson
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
            examples:
              - user-1001
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Person"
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Get all that is known of a user
      tags:
        - Operator
  /api/admin/partners/{code}/people/{partnerUserId}/clear-strikes:
    post:
      description: It ends a cool-down. The strikes stay on record.
      operationId: clearPartnerStrikes
      parameters:
        - in: path
          name: code
          required: true
          schema:
            type: string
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
            examples:
              - user-1001
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Strikes"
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
          description: "`VALIDATION_FAILED`: A value is not valid. `IDEMPOTENCY_KEY_REUSED`: The Idempotency-Key was used for another request."
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Clear a buyer's strikes
      tags:
        - Operator
  /api/admin/partners/{code}/people/{partnerUserId}/limit:
    put:
      operationId: putPartnerUserLimit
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
            examples:
              - user-1001
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewUserLimit"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/UserLimit"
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Replace your daily limit on one user
      tags:
        - Operator
  /api/admin/partners/{code}/people/{partnerUserId}/person.json:
    get:
      description: A `Person` whose lists are whole.
      operationId: exportPartnerPerson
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
            examples:
              - user-1001
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                type: string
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Export all that is known of a user
      tags:
        - Operator
  /api/admin/partners/{code}/statements:
    get:
      operationId: listPartnerStatements
      parameters:
        - in: path
          name: code
          required: true
          schema:
            type: string
        - description: All of this short list, unless given.
          in: query
          name: limit
          schema:
            format: int32
            maximum: 500
            minimum: 1
            type: integer
        - description: The nextCursor of the page before.
          in: query
          name: cursor
          schema:
            type: string
        - description: In Korean time. This month if left out.
          explode: false
          in: query
          name: month
          schema:
            description: In Korean time. This month if left out.
            examples:
              - 2026-03
            maxLength: 20
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/StatementList"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST`: The request could not be read. `INVALID_CURSOR`: The cursor is not one that this list gave out."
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
          description: "`UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Get a month's statement for each network
      tags:
        - Operator
  /api/admin/partners/{code}/trusted-addresses:
    get:
      operationId: listPartnerTrustedAddresses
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
                $ref: "#/components/schemas/TrustedAddressList"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST`: The request could not be read. `INVALID_CURSOR`: The cursor is not one that this list gave out."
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
          description: "`UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: List trusted addresses, oldest first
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
          description: "`VALIDATION_FAILED`: A value is not valid. `IDEMPOTENCY_KEY_REUSED`: The Idempotency-Key was used for another request."
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Let a frozen partner trade again
      tags:
        - Operator
  /api/admin/partners/{code}/withdrawal-policy:
    get:
      operationId: getPartnerWithdrawalPolicy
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
                $ref: "#/components/schemas/WithdrawalPolicy"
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Get the limit on withdrawals without review
      tags:
        - Operator
  /api/admin/partners/{code}/withdrawals:
    get:
      operationId: listPartnerWithdrawals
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
                $ref: "#/components/schemas/WithdrawalList"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST`: The request could not be read. `INVALID_CURSOR`: The cursor is not one that this list gave out."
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
          description: "`UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: List withdrawals, newest first
      tags:
        - Operator
  /api/admin/rate:
    get:
      operationId: getOperatorRate
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Rate"
          description: OK
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`VALIDATION_FAILED`: A value is not valid."
        "503":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`RATE_STALE`: There is no current exchange rate. `UNAVAILABLE`: The service is unavailable for the moment."
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL`"
      security:
        - operatorToken: []
      summary: Get the reference rate
      tags:
        - Operator
  /api/admin/rate/accept:
    post:
      description: While a price is in doubt, `GET /rate` answers `RATE_STALE` and names it. Accepting it puts it in force at once.
      operationId: acceptRate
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
              $ref: "#/components/schemas/Acceptance"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Rate"
          description: OK
        "202":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Approval"
          description: It waits for another admin.
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Accept the price that is in doubt
      tags:
        - Operator
  /api/admin/rate/status:
    get:
      operationId: getRateStatus
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RateStatus"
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Get the exchanges' prices, and any that is in doubt
      tags:
        - Operator
  /api/admin/refunds:
    get:
      operationId: listOperatorRefunds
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
                $ref: "#/components/schemas/CaseList"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST`: The request could not be read. `INVALID_CURSOR`: The cursor is not one that this list gave out."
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
          description: "`UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: List the cases whose refund is still owed, newest first
      tags:
        - Operator
  /api/admin/refunds/{code}/account:
    post:
      description: For the buyer's side. The account must be in the payer's name, and can be changed until the refund is sent.
      operationId: setOperatorRefundAccount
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
              $ref: "#/components/schemas/RefundAccount"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CaseDetail"
          description: OK
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Say which account a case's refund goes to
      tags:
        - Operator
  /api/admin/refunds/{code}/correct:
    post:
      description: Until it is paid. The log keeps the old and the new figures.
      operationId: correctRefund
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
              $ref: "#/components/schemas/RefundCorrection"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CaseDetail"
          description: OK
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Correct, add or remove the refund of a case that has ended
      tags:
        - Operator
  /api/admin/refunds/{code}/paid:
    post:
      operationId: markRefundPaid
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
                $ref: "#/components/schemas/Case"
          description: OK
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Mark a case's refund as paid
      tags:
        - Operator
  /api/admin/refunds/{code}/sent:
    post:
      description: For the payee's side. It stays owed until it is marked paid.
      operationId: markOperatorRefundSent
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
              $ref: "#/components/schemas/SeenRefund"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CaseDetail"
          description: OK
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Say that a case's refund has been sent
      tags:
        - Operator
  /api/admin/reserves:
    get:
      operationId: listReserves
      parameters:
        - description: All of this short list, unless given.
          in: query
          name: limit
          schema:
            format: int32
            maximum: 500
            minimum: 1
            type: integer
        - description: The nextCursor of the page before.
          in: query
          name: cursor
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ReservesList"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST`: The request could not be read. `INVALID_CURSOR`: The cursor is not one that this list gave out."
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
          description: "`UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Compare each network's USDT with what partners are owed
      tags:
        - Operator
  /api/admin/resume:
    post:
      description: If Dari halted by itself, this waits for another admin.
      operationId: resume
      parameters:
        - description: "Makes a retry safe for 48 hours: the same key and request return the first one's object, as it is now."
          in: header
          name: Idempotency-Key
          schema:
            maxLength: 255
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Halt"
          description: OK
        "202":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Approval"
          description: It waits for another admin.
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: End the halt
      tags:
        - Operator
  /api/admin/search:
    get:
      description: It gives the newest 50 hits. Letter case and spaces count only in a user's id.
      operationId: search
      parameters:
        - description: All of this short list, unless given.
          in: query
          name: limit
          schema:
            format: int32
            maximum: 500
            minimum: 1
            type: integer
        - description: The nextCursor of the page before.
          in: query
          name: cursor
          schema:
            type: string
        - description: A code, a user's id, a name, a bank account, an amount, a reference, a transaction hash or a chain address.
          explode: false
          in: query
          name: q
          required: true
          schema:
            description: A code, a user's id, a name, a bank account, an amount, a reference, a transaction hash or a chain address.
            examples:
              - 150,000원
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SearchHitList"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST`: The request could not be read. `INVALID_CURSOR`: The cursor is not one that this list gave out."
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
          description: "`UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Search everything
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Get the settings
      tags:
        - Operator
    patch:
      description: Only the fields sent change. They are in force on every process within a second. A change to a limit on moving money, or a fixed rate far from the market, waits for another admin.
      operationId: updateSettings
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SettingsPatch"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Settings"
          description: OK
        "202":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Approval"
          description: It waits for another admin.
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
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
          description: "`BAD_REQUEST`: The request could not be read. `INVALID_CURSOR`: The cursor is not one that this list gave out."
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
          description: "`UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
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
          description: "`VALIDATION_FAILED`: A value is not valid. `IDEMPOTENCY_KEY_REUSED`: The Idempotency-Key was used for another request."
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Revoke an operator token
      tags:
        - Operator
  /api/admin/trial-balance:
    get:
      operationId: getTrialBalance
      parameters:
        - description: Up to the end of this date in Korean time, or before this RFC 3339 time. Now if left out.
          explode: false
          in: query
          name: date
          schema:
            description: Up to the end of this date in Korean time, or before this RFC 3339 time. Now if left out.
            examples:
              - "2026-03-31"
            maxLength: 60
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TrialBalance"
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Get the trial balance, and the fees earned
      tags:
        - Operator
  /api/admin/trial-balance.csv:
    get:
      operationId: exportTrialBalance
      parameters:
        - description: Up to the end of this date in Korean time, or before this RFC 3339 time. Now if left out.
          explode: false
          in: query
          name: date
          schema:
            description: Up to the end of this date in Korean time, or before this RFC 3339 time. Now if left out.
            examples:
              - "2026-03-31"
            maxLength: 60
            type: string
      responses:
        "200":
          content:
            text/csv:
              schema:
                type: string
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Export the trial balance as CSV
      tags:
        - Operator
  /api/admin/wallet/addresses:
    get:
      operationId: listWalletAddresses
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
                $ref: "#/components/schemas/WalletAddressList"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST`: The request could not be read. `INVALID_CURSOR`: The cursor is not one that this list gave out."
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
          description: "`UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: List watched addresses, oldest first
      tags:
        - Operator
    post:
      description: What it already holds is an asset, and nobody's deposit.
      operationId: createWalletAddress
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
              $ref: "#/components/schemas/NewWalletAddress"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/WalletAddress"
          description: Created
        "202":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Approval"
          description: It waits for another admin.
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this."
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`VALIDATION_FAILED`: A value is not valid. `IDEMPOTENCY_KEY_REUSED`: The Idempotency-Key was used for another request."
        "503":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`UNAVAILABLE`: The service is unavailable for the moment. `NODE_UNAVAILABLE`: The chain's node is unavailable."
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL`"
      security:
        - operatorToken: []
      summary: Watch an address
      tags:
        - Operator
  /api/admin/wallet/addresses/{code}/remove:
    post:
      description: What it holds leaves the reserves, and whatever reaches it or is still on its way credits nobody.
      operationId: removeWalletAddress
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
                $ref: "#/components/schemas/WalletAddress"
          description: OK
        "202":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Approval"
          description: It waits for another admin.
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Stop watching an address
      tags:
        - Operator
  /api/admin/wallet/announcements:
    get:
      operationId: listAnnouncements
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
                $ref: "#/components/schemas/AnnouncementList"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST`: The request could not be read. `INVALID_CURSOR`: The cursor is not one that this list gave out."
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
          description: "`UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: List announced outflows, newest first
      tags:
        - Operator
    post:
      description: Within a week, one transfer of that amount to that address does not halt Dari.
      operationId: announceOutflow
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
              $ref: "#/components/schemas/NewAnnouncement"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Announcement"
          description: Created
        "202":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Approval"
          description: It waits for another admin.
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`VALIDATION_FAILED`: A value is not valid. `AMOUNT_OUT_OF_RANGE`: The amount is outside the limits. `IDEMPOTENCY_KEY_REUSED`: The Idempotency-Key was used for another request."
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Announce an outflow
      tags:
        - Operator
  /api/admin/wallet/announcements/{code}/cancel:
    post:
      operationId: cancelAnnouncement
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
                $ref: "#/components/schemas/Announcement"
          description: OK
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Cancel an announced outflow
      tags:
        - Operator
  /api/admin/wallet/payouts:
    get:
      operationId: listPayouts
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
                $ref: "#/components/schemas/PayoutList"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST`: The request could not be read. `INVALID_CURSOR`: The cursor is not one that this list gave out."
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
          description: "`UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: List the withdrawals that the wallet is to pay, oldest first
      tags:
        - Operator
  /api/admin/wallet/transfers:
    get:
      operationId: listWalletTransfers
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
        - description: Only the outflows that keep Dari halted.
          explode: false
          in: query
          name: unexplained
          schema:
            description: Only the outflows that keep Dari halted.
            type: boolean
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/WalletTransferList"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST`: The request could not be read. `INVALID_CURSOR`: The cursor is not one that this list gave out."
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
          description: "`UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: List the wallet's final transfers, newest first
      tags:
        - Operator
  /api/admin/wallet/transfers/{code}/explain:
    post:
      operationId: explainOutflow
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
              $ref: "#/components/schemas/Explanation"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/WalletTransfer"
          description: OK
        "202":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Approval"
          description: It waits for another admin.
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Explain an outflow, and end the halt that it began
      tags:
        - Operator
  /api/admin/webhook-endpoints:
    get:
      operationId: listOperatorWebhookEndpoints
      parameters:
        - description: All of this short list, unless given.
          in: query
          name: limit
          schema:
            format: int32
            maximum: 500
            minimum: 1
            type: integer
        - description: The nextCursor of the page before.
          in: query
          name: cursor
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/WebhookEndpointList"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST`: The request could not be read. `INVALID_CURSOR`: The cursor is not one that this list gave out."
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
          description: "`UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: List webhook endpoints, oldest first
      tags:
        - Operator
    post:
      description: The reply holds its secret. There can be ten endpoints at most.
      operationId: createOperatorWebhookEndpoint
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
              $ref: "#/components/schemas/EndpointRequest"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/WebhookEndpoint"
          description: Created
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Add a webhook endpoint
      tags:
        - Operator
  /api/admin/webhook-endpoints/{code}:
    delete:
      operationId: deleteOperatorWebhookEndpoint
      parameters:
        - in: path
          name: code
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Delete a webhook endpoint
      tags:
        - Operator
    get:
      operationId: getOperatorWebhookEndpoint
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
                $ref: "#/components/schemas/WebhookEndpoint"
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Get a webhook endpoint
      tags:
        - Operator
    patch:
      operationId: updateOperatorWebhookEndpoint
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
              $ref: "#/components/schemas/EndpointChange"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/WebhookEndpoint"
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Change, disable or enable a webhook endpoint
      tags:
        - Operator
  /api/admin/webhook-endpoints/{code}/deliveries:
    get:
      operationId: listOperatorWebhookDeliveries
      parameters:
        - in: path
          name: code
          required: true
          schema:
            type: string
        - description: Only those whose last attempt failed.
          explode: false
          in: query
          name: failing
          schema:
            description: Only those whose last attempt failed.
            type: boolean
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
                $ref: "#/components/schemas/WebhookDeliveryList"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST`: The request could not be read. `INVALID_CURSOR`: The cursor is not one that this list gave out."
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
          description: "`UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: List an endpoint's deliveries, newest first
      tags:
        - Operator
  /api/admin/webhook-endpoints/{code}/replay:
    post:
      operationId: replayOperatorWebhooks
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
              $ref: "#/components/schemas/Replay"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/WebhookEndpoint"
          description: OK
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Send an endpoint events again
      tags:
        - Operator
  /api/admin/webhook-endpoints/{code}/rotate-secret:
    post:
      operationId: rotateOperatorWebhookSecret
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
              $ref: "#/components/schemas/Rotation"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/WebhookEndpoint"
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
          description: "`VALIDATION_FAILED`: A value is not valid. `IDEMPOTENCY_KEY_REUSED`: The Idempotency-Key was used for another request."
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Replace an endpoint's secret
      tags:
        - Operator
  /api/admin/webhook-endpoints/{code}/test:
    post:
      operationId: testOperatorWebhookEndpoint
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
                $ref: "#/components/schemas/WebhookEndpoint"
          description: OK
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Send an endpoint a test event
      tags:
        - Operator
  /api/admin/withdrawals/{code}:
    get:
      operationId: getPartnerWithdrawal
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
                $ref: "#/components/schemas/Withdrawal"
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Get a withdrawal
      tags:
        - Operator
  /api/admin/withdrawals/{code}/fail:
    post:
      description: Refused while a transfer that fits it is in any block, final or not.
      operationId: failWithdrawal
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
              $ref: "#/components/schemas/Failure"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Withdrawal"
          description: OK
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this."
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`VALIDATION_FAILED`: A value is not valid. `IDEMPOTENCY_KEY_REUSED`: The Idempotency-Key was used for another request."
        "503":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`UNAVAILABLE`: The service is unavailable for the moment. `NODE_UNAVAILABLE`: The chain's node is unavailable."
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL`"
      security:
        - operatorToken: []
      summary: Fail a withdrawal that was not paid
      tags:
        - Operator
  /api/admin/withdrawals/{code}/take:
    post:
      description: It can be taken once. Pay it from any watched address; it is confirmed when the transfer is final.
      operationId: takeWithdrawal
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
                $ref: "#/components/schemas/Payout"
          description: OK
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this. `HALTED`: New trades and withdrawals are stopped for now. `PARTNER_FROZEN`: The partner is frozen."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - operatorToken: []
      summary: Take a withdrawal, in order to pay it
      tags:
        - Operator
  /api/partner/balances:
    get:
      description: "Scope: `read`."
      operationId: listBalances
      parameters:
        - description: All of this short list, unless given.
          in: query
          name: limit
          schema:
            format: int32
            maximum: 500
            minimum: 1
            type: integer
        - description: The nextCursor of the page before.
          in: query
          name: cursor
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/BalanceList"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST`: The request could not be read. `INVALID_CURSOR`: The cursor is not one that this list gave out."
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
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
          description: "`UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: List balances, one for each network in use
      tags:
        - Partner
  /api/partner/bank-deposits:
    post:
      description: "It is matched as a look-up's deposits are, to the cards that pay you or your members. An account that your member has connected to CODEF is refused. Scope: `trade`."
      operationId: pushBankDeposit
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
              $ref: "#/components/schemas/NewBankDeposit"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PushedDeposit"
          description: Created
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`VALIDATION_FAILED`: A value is not valid. `AMOUNT_OUT_OF_RANGE`: The amount is outside the limits. `IDEMPOTENCY_KEY_REUSED`: The Idempotency-Key was used for another request."
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: Report a deposit that your own bank feed shows
      tags:
        - Partner
  /api/partner/blocks:
    get:
      description: "Scope: `read`."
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
          description: "`BAD_REQUEST`: The request could not be read. `INVALID_CURSOR`: The cursor is not one that this list gave out."
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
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
          description: "`UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: List blocked users, oldest first
      tags:
        - Partner
  /api/partner/blocks/{partnerUserId}:
    delete:
      description: "Scope: `manage`."
      operationId: unblockUser
      parameters:
        - in: path
          name: partnerUserId
          required: true
          schema:
            examples:
              - user-1001
            type: string
      responses:
        "204":
          description: No Content
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: Lift your block on a user
      tags:
        - Partner
    put:
      description: "The user can neither buy nor be matched as a seller. A matched order cannot be started, and started legs run on. Scope: `manage`."
      operationId: blockUser
      parameters:
        - in: path
          name: partnerUserId
          required: true
          schema:
            examples:
              - user-1001
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/BlockReason"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Block"
          description: OK
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: Block a user
      tags:
        - Partner
  /api/partner/chain-deposits:
    get:
      description: "Scope: `read`."
      operationId: listChainDeposits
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
                $ref: "#/components/schemas/ChainDepositList"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST`: The request could not be read. `INVALID_CURSOR`: The cursor is not one that this list gave out."
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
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
          description: "`UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: List chain deposits, newest first
      tags:
        - Partner
  /api/partner/claims:
    get:
      description: "Scope: `read`."
      operationId: listClaims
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
        - description: Only those that have not ended.
          explode: false
          in: query
          name: open
          schema:
            description: Only those that have not ended.
            type: boolean
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CaseList"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST`: The request could not be read. `INVALID_CURSOR`: The cursor is not one that this list gave out."
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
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
          description: "`UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: List claims, newest first
      tags:
        - Partner
  /api/partner/claims/{code}:
    get:
      description: "Scope: `read`."
      operationId: getClaim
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
                $ref: "#/components/schemas/CaseDetail"
          description: OK
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: Get a claim with its timeline
      tags:
        - Partner
  /api/partner/claims/{code}/evidence:
    post:
      description: "PNG, JPEG, HEIC, WebP or PDF, judged by content; at most 10 MB, and 10 files a side. Send it as the body, or in a multipart form. Scope: `trade`."
      operationId: addClaimEvidence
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
        - description: The file's name.
          explode: false
          in: query
          name: name
          schema:
            description: The file's name.
            type: string
        - description: For a partner that is on both sides. BUYER unless given.
          explode: false
          in: query
          name: side
          schema:
            description: For a partner that is on both sides. BUYER unless given.
            enum:
              - BUYER
              - SELLER
            type: string
      requestBody:
        content:
          application/octet-stream:
            schema:
              contentMediaType: application/octet-stream
              format: binary
              type: string
          multipart/form-data:
            schema:
              properties:
                file:
                  contentMediaType: application/octet-stream
                  format: binary
                  type: string
              type: object
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CaseDetail"
          description: Created
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this. `EVIDENCE_LIMIT`: No more evidence can be added."
        "413":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BODY_TOO_LARGE`: The request is too large."
        "415":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`UNSUPPORTED_MEDIA_TYPE`: This type of content is not accepted."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: Add a file to a claim
      tags:
        - Partner
  /api/partner/claims/{code}/evidence/{id}:
    get:
      description: "A side sees its own files, and the operator all. Scope: `read`."
      operationId: getClaimEvidence
      parameters:
        - in: path
          name: code
          required: true
          schema:
            type: string
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/octet-stream:
              schema:
                type: string
          description: OK
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: Download a claim's file
      tags:
        - Partner
  /api/partner/claims/{code}/messages:
    post:
      description: "Every party reads it. Scope: `trade`."
      operationId: addClaimMessage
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
              $ref: "#/components/schemas/NewMessage"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CaseDetail"
          description: Created
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this. `MESSAGE_LIMIT`: No more messages can be added."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: Add a message to a claim
      tags:
        - Partner
  /api/partner/deposit-addresses:
    get:
      description: "Scope: `read`."
      operationId: listDepositAddresses
      parameters:
        - description: All of this short list, unless given.
          in: query
          name: limit
          schema:
            format: int32
            maximum: 500
            minimum: 1
            type: integer
        - description: The nextCursor of the page before.
          in: query
          name: cursor
          schema:
            type: string
        - description: TRON, ETHEREUM, POLYGON or BSC. All that are served if left out.
          explode: false
          in: query
          name: network
          schema:
            description: TRON, ETHEREUM, POLYGON or BSC. All that are served if left out.
            maxLength: 20
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DepositAddressList"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST`: The request could not be read. `INVALID_CURSOR`: The cursor is not one that this list gave out."
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`VALIDATION_FAILED`: A value is not valid."
        "503":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`UNAVAILABLE`: The service is unavailable for the moment. `CUSTODIAN_UNAVAILABLE`: The custodian is unavailable."
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL`"
      security:
        - partnerKey: []
      summary: List the addresses that fund the balance
      tags:
        - Partner
  /api/partner/disputes:
    get:
      description: "Scope: `read`."
      operationId: listDisputes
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
        - description: Only those that have not ended.
          explode: false
          in: query
          name: open
          schema:
            description: Only those that have not ended.
            type: boolean
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CaseList"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST`: The request could not be read. `INVALID_CURSOR`: The cursor is not one that this list gave out."
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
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
          description: "`UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: List disputes, newest first
      tags:
        - Partner
  /api/partner/disputes/{code}:
    get:
      description: "Scope: `read`."
      operationId: getDispute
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
                $ref: "#/components/schemas/CaseDetail"
          description: OK
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: Get a dispute with its timeline
      tags:
        - Partner
  /api/partner/disputes/{code}/evidence:
    post:
      description: "PNG, JPEG, HEIC, WebP or PDF, judged by content; at most 10 MB, and 10 files a side. Send it as the body, or in a multipart form. Scope: `trade`."
      operationId: addDisputeEvidence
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
        - description: The file's name.
          explode: false
          in: query
          name: name
          schema:
            description: The file's name.
            type: string
        - description: For a partner that is on both sides. BUYER unless given.
          explode: false
          in: query
          name: side
          schema:
            description: For a partner that is on both sides. BUYER unless given.
            enum:
              - BUYER
              - SELLER
            type: string
      requestBody:
        content:
          application/octet-stream:
            schema:
              contentMediaType: application/octet-stream
              format: binary
              type: string
          multipart/form-data:
            schema:
              properties:
                file:
                  contentMediaType: application/octet-stream
                  format: binary
                  type: string
              type: object
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CaseDetail"
          description: Created
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this. `EVIDENCE_LIMIT`: No more evidence can be added."
        "413":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BODY_TOO_LARGE`: The request is too large."
        "415":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`UNSUPPORTED_MEDIA_TYPE`: This type of content is not accepted."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: Add a file to a dispute
      tags:
        - Partner
  /api/partner/disputes/{code}/evidence/{id}:
    get:
      description: "A side sees its own files, and the operator all. Scope: `read`."
      operationId: getDisputeEvidence
      parameters:
        - in: path
          name: code
          required: true
          schema:
            type: string
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/octet-stream:
              schema:
                type: string
          description: OK
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: Download a dispute's file
      tags:
        - Partner
  /api/partner/disputes/{code}/messages:
    post:
      description: "Every party reads it. Scope: `trade`."
      operationId: addDisputeMessage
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
              $ref: "#/components/schemas/NewMessage"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CaseDetail"
          description: Created
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this. `MESSAGE_LIMIT`: No more messages can be added."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: Add a message to a dispute
      tags:
        - Partner
  /api/partner/events:
    get:
      description: "No event ever appears behind a cursor, so keep nextCursor and ask again. Scope: `read`."
      operationId: listEvents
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
                $ref: "#/components/schemas/EventFeed"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST`: The request could not be read. `INVALID_CURSOR`: The cursor is not one that this list gave out."
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
        "410":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`CURSOR_LOST`: The cursor's event is no longer in the feed."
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
          description: "`UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: Follow your events, oldest first
      tags:
        - Partner
  /api/partner/fraud-reports:
    get:
      description: "Scope: `read`."
      operationId: listFraudReports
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
        - description: Only those that have not ended.
          explode: false
          in: query
          name: open
          schema:
            description: Only those that have not ended.
            type: boolean
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CaseList"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST`: The request could not be read. `INVALID_CURSOR`: The cursor is not one that this list gave out."
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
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
          description: "`UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: List fraud reports, newest first
      tags:
        - Partner
  /api/partner/fraud-reports/{code}:
    get:
      description: "Scope: `read`."
      operationId: getFraudReport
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
                $ref: "#/components/schemas/CaseDetail"
          description: OK
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: Get a fraud report with its timeline
      tags:
        - Partner
  /api/partner/fraud-reports/{code}/evidence:
    post:
      description: "PNG, JPEG, HEIC, WebP or PDF, judged by content; at most 10 MB, and 10 files a side. Send it as the body, or in a multipart form. Scope: `trade`."
      operationId: addFraudReportEvidence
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
        - description: The file's name.
          explode: false
          in: query
          name: name
          schema:
            description: The file's name.
            type: string
        - description: For a partner that is on both sides. BUYER unless given.
          explode: false
          in: query
          name: side
          schema:
            description: For a partner that is on both sides. BUYER unless given.
            enum:
              - BUYER
              - SELLER
            type: string
      requestBody:
        content:
          application/octet-stream:
            schema:
              contentMediaType: application/octet-stream
              format: binary
              type: string
          multipart/form-data:
            schema:
              properties:
                file:
                  contentMediaType: application/octet-stream
                  format: binary
                  type: string
              type: object
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CaseDetail"
          description: Created
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this. `EVIDENCE_LIMIT`: No more evidence can be added."
        "413":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BODY_TOO_LARGE`: The request is too large."
        "415":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`UNSUPPORTED_MEDIA_TYPE`: This type of content is not accepted."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: Add a file to a fraud report
      tags:
        - Partner
  /api/partner/fraud-reports/{code}/evidence/{id}:
    get:
      description: "A side sees its own files, and the operator all. Scope: `read`."
      operationId: getFraudReportEvidence
      parameters:
        - in: path
          name: code
          required: true
          schema:
            type: string
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/octet-stream:
              schema:
                type: string
          description: OK
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: Download a fraud report's file
      tags:
        - Partner
  /api/partner/fraud-reports/{code}/messages:
    post:
      description: "Every party reads it. Scope: `trade`."
      operationId: addFraudReportMessage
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
              $ref: "#/components/schemas/NewMessage"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CaseDetail"
          description: Created
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this. `MESSAGE_LIMIT`: No more messages can be added."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: Add a message to a fraud report
      tags:
        - Partner
  /api/partner/freeze:
    post:
      description: "It gets no withdrawals and no new legs until the operator unfreezes it. Live legs still settle. Scope: `manage`."
      operationId: freeze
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
              $ref: "#/components/schemas/FreezeRequest"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Partner"
          description: OK
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: Freeze your own partner
      tags:
        - Partner
  /api/partner/incoming-transfers:
    get:
      description: "Only on networks that the operator's wallet serves. Nothing here is credited, and a transfer may yet be undone. Scope: `read`."
      operationId: listIncomingTransfers
      parameters:
        - description: All of this short list, unless given.
          in: query
          name: limit
          schema:
            format: int32
            maximum: 500
            minimum: 1
            type: integer
        - description: The nextCursor of the page before.
          in: query
          name: cursor
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/IncomingTransferList"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST`: The request could not be read. `INVALID_CURSOR`: The cursor is not one that this list gave out."
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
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
          description: "`UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: List USDT that is on its way, and not final
      tags:
        - Partner
  /api/partner/keys:
    get:
      description: "Scope: `read`."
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
          description: "`BAD_REQUEST`: The request could not be read. `INVALID_CURSOR`: The cursor is not one that this list gave out."
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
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
          description: "`UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: List API keys, oldest first
      tags:
        - Partner
    post:
      description: "Scope: `manage`."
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
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Key"
          description: Created
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: Create an API key
      tags:
        - Partner
  /api/partner/keys/{code}/revoke:
    post:
      description: "Scope: `manage`."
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
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Revocation"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Key"
          description: OK
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: Revoke an API key
      tags:
        - Partner
  /api/partner/ledger:
    get:
      description: "Scope: `read`."
      operationId: listLedger
      parameters:
        - description: Entries from this RFC 3339 time on, or from the start of this date in Korean time.
          explode: false
          in: query
          name: from
          schema:
            description: Entries from this RFC 3339 time on, or from the start of this date in Korean time.
            examples:
              - "2026-03-01"
            maxLength: 60
            type: string
        - description: Entries before this RFC 3339 time, or up to the end of this date in Korean time.
          explode: false
          in: query
          name: to
          schema:
            description: Entries before this RFC 3339 time, or up to the end of this date in Korean time.
            examples:
              - "2026-03-31"
            maxLength: 60
            type: string
        - description: TRON, ETHEREUM, POLYGON or BSC. All if left out.
          explode: false
          in: query
          name: network
          schema:
            description: TRON, ETHEREUM, POLYGON or BSC. All if left out.
            maxLength: 20
            type: string
        - description: "Only the entries with a higher id. It needs a network, since ids commit in order only within one: there, no entry ever appears behind an id that you have seen."
          explode: false
          in: query
          name: afterId
          schema:
            description: "Only the entries with a higher id. It needs a network, since ids commit in order only within one: there, no entry ever appears behind an id that you have seen."
            format: int64
            minimum: 0
            type: integer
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
                $ref: "#/components/schemas/LedgerEntryList"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST`: The request could not be read. `INVALID_CURSOR`: The cursor is not one that this list gave out."
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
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
          description: "`UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: List ledger entries, oldest first
      tags:
        - Partner
  /api/partner/ledger.csv:
    get:
      description: "Scope: `read`."
      operationId: exportLedger
      parameters:
        - description: Entries from this RFC 3339 time on, or from the start of this date in Korean time.
          explode: false
          in: query
          name: from
          schema:
            description: Entries from this RFC 3339 time on, or from the start of this date in Korean time.
            examples:
              - "2026-03-01"
            maxLength: 60
            type: string
        - description: Entries before this RFC 3339 time, or up to the end of this date in Korean time.
          explode: false
          in: query
          name: to
          schema:
            description: Entries before this RFC 3339 time, or up to the end of this date in Korean time.
            examples:
              - "2026-03-31"
            maxLength: 60
            type: string
        - description: TRON, ETHEREUM, POLYGON or BSC. All if left out.
          explode: false
          in: query
          name: network
          schema:
            description: TRON, ETHEREUM, POLYGON or BSC. All if left out.
            maxLength: 20
            type: string
        - description: "Only the entries with a higher id. It needs a network, since ids commit in order only within one: there, no entry ever appears behind an id that you have seen."
          explode: false
          in: query
          name: afterId
          schema:
            description: "Only the entries with a higher id. It needs a network, since ids commit in order only within one: there, no entry ever appears behind an id that you have seen."
            format: int64
            minimum: 0
            type: integer
      responses:
        "200":
          content:
            text/csv:
              schema:
                type: string
          description: OK
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: Export ledger entries as CSV
      tags:
        - Partner
  /api/partner/limits:
    get:
      description: "Scope: `read`."
      operationId: getLimits
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PartnerLimits"
          description: OK
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: Get the daily limits on buyers and sellers
      tags:
        - Partner
    put:
      description: "Scope: `manage`."
      operationId: putLimits
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewLimits"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PartnerLimits"
          description: OK
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: Replace your daily limits on buyers and sellers
      tags:
        - Partner
  /api/partner/matching-links:
    get:
      description: "Scope: `read`."
      operationId: listLinks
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
                $ref: "#/components/schemas/LinkList"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST`: The request could not be read. `INVALID_CURSOR`: The cursor is not one that this list gave out."
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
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
          description: "`UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: List links, newest first
      tags:
        - Partner
    post:
      description: "Scope: `trade`."
      operationId: createLink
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
              $ref: "#/components/schemas/NewLink"
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Link"
          description: Created
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`VALIDATION_FAILED`: A value is not valid. `AMOUNT_OUT_OF_RANGE`: The amount is outside the limits. `IDEMPOTENCY_KEY_REUSED`: The Idempotency-Key was used for another request."
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: Create a link for one purchase
      tags:
        - Partner
  /api/partner/matching-links/reserve:
    post:
      description: "If you have already reserved the order for the same buyer, the reply is that link, with a 200. Scope: `trade`."
      operationId: reserveLink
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
              $ref: "#/components/schemas/NewReservation"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Link"
          description: OK
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Link"
          description: Created
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this. `USER_BLOCKED`: The user is blocked."
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`HALTED`: New trades and withdrawals are stopped for now. `PARTNER_FROZEN`: The partner is frozen. `SELLER_NOT_ELIGIBLE`: The seller cannot be matched now. `ALREADY_RESERVED`: The order is reserved for someone else. `NOTHING_TO_RESERVE`: Too little of the order is available to reserve. `RESERVATION_CORRUPT`: The order has a reservation without a link. `RESERVATION_LIMIT`: Too much of other partners' sellers is reserved."
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`VALIDATION_FAILED`: A value is not valid. `IDEMPOTENCY_KEY_REUSED`: The Idempotency-Key was used for another request."
        "503":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`RATE_STALE`: There is no current exchange rate. `UNAVAILABLE`: The service is unavailable for the moment."
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL`"
      security:
        - partnerKey: []
      summary: Create a link that reserves a withdraw order
      tags:
        - Partner
  /api/partner/matching-links/{code}:
    get:
      description: "Scope: `read`."
      operationId: getLink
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
                $ref: "#/components/schemas/Link"
          description: OK
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: Get a link
      tags:
        - Partner
  /api/partner/matching-links/{code}/cancel:
    post:
      description: "Scope: `trade`."
      operationId: cancelLink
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
                $ref: "#/components/schemas/Link"
          description: OK
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: Cancel a link and its reservation
      tags:
        - Partner
  /api/partner/members:
    get:
      description: "Scope: `read`."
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
          description: "`BAD_REQUEST`: The request could not be read. `INVALID_CURSOR`: The cursor is not one that this list gave out."
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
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
          description: "`UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: List sellers, oldest first
      tags:
        - Partner
  /api/partner/members/{partnerUserId}:
    get:
      description: "Scope: `read`."
      operationId: getMember
      parameters:
        - in: path
          name: partnerUserId
          required: true
          schema:
            examples:
              - user-1001
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Member"
          description: OK
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: Get a seller
      tags:
        - Partner
    put:
      description: "A changed account or name applies to new legs only, and sets confirmMode back to MANUAL. It sends member.account_changed, and the seller is told. Scope: `trade`."
      operationId: putMember
      parameters:
        - in: path
          name: partnerUserId
          required: true
          schema:
            examples:
              - user-1001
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
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: Add or replace a seller
      tags:
        - Partner
  /api/partner/members/{partnerUserId}/bank-connection:
    delete:
      description: "The member becomes MANUAL, live legs are no longer checked, and CODEF forgets the login. Scope: `trade`."
      operationId: disconnectBank
      parameters:
        - in: path
          name: partnerUserId
          required: true
          schema:
            examples:
              - user-1001
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Member"
          description: OK
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: Stop checking a seller's account
      tags:
        - Partner
    post:
      description: "Answers once the bank has accepted the login and shown the account in the member's name, which can take minutes. The member becomes AUTO. The password goes to CODEF and is not kept. Scope: `trade`."
      operationId: connectBank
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
            examples:
              - user-1001
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/BankLogin"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Member"
          description: OK
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this. `MEMBER_CLOSED`: The member is closed."
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`VALIDATION_FAILED`: A value is not valid. `IDEMPOTENCY_KEY_REUSED`: The Idempotency-Key was used for another request. `BANK_LOGIN_FAILED`: The bank refused the login. `BANK_ACCOUNT_REFUSED`: The login cannot read this account. `BANK_HOLDER_MISMATCH`: The account is in another name. `BANK_NOT_SUPPORTED`: This bank cannot be checked automatically."
        "503":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`UNAVAILABLE`: The service is unavailable for the moment. `BANK_UNAVAILABLE`: The bank is unavailable."
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL`"
      security:
        - partnerKey: []
      summary: Have a seller's account checked automatically
      tags:
        - Partner
  /api/partner/members/{partnerUserId}/close:
    post:
      description: "The bank connection and the chat go, and the trade records stay. It is refused while an order is open. Putting the member again reopens them. Scope: `trade`."
      operationId: closeMember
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
            examples:
              - user-1001
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Member"
          description: OK
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: Close a seller
      tags:
        - Partner
  /api/partner/members/{partnerUserId}/page-link:
    post:
      description: "Scope: `trade`."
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
            examples:
              - user-1001
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/TokenLife"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PageToken"
          description: OK
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: Open the seller's page
      tags:
        - Partner
  /api/partner/members/{partnerUserId}/pause:
    post:
      description: "Scope: `trade`."
      operationId: pauseMember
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
            examples:
              - user-1001
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Member"
          description: OK
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: Stop a seller's new legs
      tags:
        - Partner
  /api/partner/members/{partnerUserId}/resume:
    post:
      description: "Scope: `trade`."
      operationId: resumeMember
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
            examples:
              - user-1001
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Member"
          description: OK
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`MEMBER_CLOSED`: The member is closed."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: Put a seller's orders back on sale, at the current rate
      tags:
        - Partner
  /api/partner/p2p/deposit-orders:
    get:
      description: "Scope: `read`."
      operationId: listDepositOrders
      parameters:
        - explode: false
          in: query
          name: partnerUserId
          schema:
            maxLength: 128
            type: string
        - explode: false
          in: query
          name: partnerReference
          schema:
            maxLength: 128
            type: string
        - description: From this RFC 3339 time on, or from the start of this date in Korean time.
          explode: false
          in: query
          name: from
          schema:
            description: From this RFC 3339 time on, or from the start of this date in Korean time.
            examples:
              - "2026-03-01"
            maxLength: 60
            type: string
        - description: Before this RFC 3339 time, or up to the end of this date in Korean time.
          explode: false
          in: query
          name: to
          schema:
            description: Before this RFC 3339 time, or up to the end of this date in Korean time.
            examples:
              - "2026-03-31"
            maxLength: 60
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
                $ref: "#/components/schemas/DepositOrderList"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST`: The request could not be read. `INVALID_CURSOR`: The cursor is not one that this list gave out."
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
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
          description: "`UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: List deposit orders, newest first
      tags:
        - Partner
    post:
      description: "An order that finds no liquidity is a 201 with status FAILED. The reply is a 202 if matching is still under way: after 10 seconds, or at once with `Prefer: respond-async`. Scope: `trade`."
      operationId: createDepositOrder
      parameters:
        - description: "Makes a retry safe for 48 hours: the same key and request return the first one's object, as it is now."
          example: a-new-random-value
          in: header
          name: Idempotency-Key
          required: true
          schema:
            maxLength: 255
            type: string
        - in: header
          name: Prefer
          schema:
            examples:
              - respond-async
            maxLength: 200
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewDepositOrder"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DepositOrder"
          description: Created
        "202":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DepositOrder"
          description: Accepted
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST`: The request could not be read. `IDEMPOTENCY_KEY_REQUIRED`: This request needs an Idempotency-Key header."
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this. `USER_BLOCKED`: The user is blocked."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`ACTIVE_ORDER_EXISTS`: The buyer already has an open order. `STATE_CONFLICT`: The current state does not allow this. `HALTED`: New trades and withdrawals are stopped for now. `PARTNER_FROZEN`: The partner is frozen. `DAILY_LIMIT_EXCEEDED`: A daily limit would be exceeded. `COOLING_DOWN`: The buyer left too many orders unpaid and must wait."
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`VALIDATION_FAILED`: A value is not valid. `AMOUNT_OUT_OF_RANGE`: The amount is outside the limits. `IDEMPOTENCY_KEY_REUSED`: The Idempotency-Key was used for another request."
        "503":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`RATE_STALE`: There is no current exchange rate. `UNAVAILABLE`: The service is unavailable for the moment."
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL`"
      security:
        - partnerKey: []
      summary: Buy USDT for a user
      tags:
        - Partner
  /api/partner/p2p/deposit-orders.csv:
    get:
      description: "Scope: `read`."
      operationId: exportDepositOrders
      parameters:
        - explode: false
          in: query
          name: partnerUserId
          schema:
            maxLength: 128
            type: string
        - explode: false
          in: query
          name: partnerReference
          schema:
            maxLength: 128
            type: string
        - description: From this RFC 3339 time on, or from the start of this date in Korean time.
          explode: false
          in: query
          name: from
          schema:
            description: From this RFC 3339 time on, or from the start of this date in Korean time.
            examples:
              - "2026-03-01"
            maxLength: 60
            type: string
        - description: Before this RFC 3339 time, or up to the end of this date in Korean time.
          explode: false
          in: query
          name: to
          schema:
            description: Before this RFC 3339 time, or up to the end of this date in Korean time.
            examples:
              - "2026-03-31"
            maxLength: 60
            type: string
      responses:
        "200":
          content:
            text/csv:
              schema:
                type: string
          description: OK
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: Export deposit orders as CSV
      tags:
        - Partner
  /api/partner/p2p/deposit-orders/{code}:
    get:
      description: "Scope: `read`."
      operationId: getDepositOrder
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
                $ref: "#/components/schemas/DepositOrder"
          description: OK
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: Get a deposit order
      tags:
        - Partner
  /api/partner/p2p/deposit-orders/{code}/cancel:
    post:
      description: "Possible until a leg is reported, disputed or settled. A started LP leg keeps the order open, with `cancelling` set, until the liquidity provider agrees. Scope: `trade`."
      operationId: cancelDepositOrder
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
                $ref: "#/components/schemas/DepositOrder"
          description: OK
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: Cancel a deposit order
      tags:
        - Partner
  /api/partner/p2p/deposit-orders/{code}/claims:
    post:
      description: "Scope: `trade`."
      operationId: claimDepositOrder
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
              $ref: "#/components/schemas/NewClaim"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DepositOrder"
          description: OK
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: Claim your buyer's payment for a card that has closed
      tags:
        - Partner
  /api/partner/p2p/legs:
    get:
      description: "Scope: `read`."
      operationId: listLegs
      parameters:
        - description: "PAYEE, unless given: the legs that pay your sellers or your own account. BUYER: those of your buyers' orders, dated as the order is."
          explode: false
          in: query
          name: side
          schema:
            description: "PAYEE, unless given: the legs that pay your sellers or your own account. BUYER: those of your buyers' orders, dated as the order is."
            enum:
              - PAYEE
              - BUYER
            type: string
        - description: Only those that pay this seller, by withdraw order.
          explode: false
          in: query
          name: sellerUserId
          schema:
            description: Only those that pay this seller, by withdraw order.
            maxLength: 128
            type: string
        - description: From this RFC 3339 time on, or from the start of this date in Korean time.
          explode: false
          in: query
          name: from
          schema:
            description: From this RFC 3339 time on, or from the start of this date in Korean time.
            examples:
              - "2026-03-01"
            maxLength: 60
            type: string
        - description: Before this RFC 3339 time, or up to the end of this date in Korean time.
          explode: false
          in: query
          name: to
          schema:
            description: Before this RFC 3339 time, or up to the end of this date in Korean time.
            examples:
              - "2026-03-31"
            maxLength: 60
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
                $ref: "#/components/schemas/ListedLegList"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST`: The request could not be read. `INVALID_CURSOR`: The cursor is not one that this list gave out."
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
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
          description: "`UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: List legs, newest first
      tags:
        - Partner
  /api/partner/p2p/legs.csv:
    get:
      description: "Scope: `read`."
      operationId: exportLegs
      parameters:
        - description: "PAYEE, unless given: the legs that pay your sellers or your own account. BUYER: those of your buyers' orders, dated as the order is."
          explode: false
          in: query
          name: side
          schema:
            description: "PAYEE, unless given: the legs that pay your sellers or your own account. BUYER: those of your buyers' orders, dated as the order is."
            enum:
              - PAYEE
              - BUYER
            type: string
        - description: Only those that pay this seller, by withdraw order.
          explode: false
          in: query
          name: sellerUserId
          schema:
            description: Only those that pay this seller, by withdraw order.
            maxLength: 128
            type: string
        - description: From this RFC 3339 time on, or from the start of this date in Korean time.
          explode: false
          in: query
          name: from
          schema:
            description: From this RFC 3339 time on, or from the start of this date in Korean time.
            examples:
              - "2026-03-01"
            maxLength: 60
            type: string
        - description: Before this RFC 3339 time, or up to the end of this date in Korean time.
          explode: false
          in: query
          name: to
          schema:
            description: Before this RFC 3339 time, or up to the end of this date in Korean time.
            examples:
              - "2026-03-31"
            maxLength: 60
            type: string
      responses:
        "200":
          content:
            text/csv:
              schema:
                type: string
          description: OK
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: Export legs as CSV
      tags:
        - Partner
  /api/partner/p2p/legs/{code}:
    get:
      description: "Scope: `read`."
      operationId: getLeg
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
                $ref: "#/components/schemas/Leg"
          description: OK
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: Get a leg
      tags:
        - Partner
  /api/partner/p2p/legs/{code}/confirm:
    post:
      description: "For the payee's partner. The card settles, and this cannot be undone. Scope: `trade`."
      operationId: confirmTransfer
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
                $ref: "#/components/schemas/Leg"
          description: OK
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: Confirm that a card's won has arrived
      tags:
        - Partner
  /api/partner/p2p/legs/{code}/disputes:
    post:
      description: "Scope: `trade`."
      operationId: disputeLeg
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
              $ref: "#/components/schemas/NewDispute"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Leg"
          description: OK
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: Dispute a card
      tags:
        - Partner
  /api/partner/p2p/legs/{code}/fraud-reports:
    post:
      description: "For the payee's side of a P2P leg that was paid. It blocks the buyer, and holds the leg's USDT at the buyer's partner, as far as that is available. While a report is open, that one is returned. Scope: `trade`."
      operationId: createFraudReport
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
              $ref: "#/components/schemas/NewFraudReport"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Case"
          description: Created
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this. `REPORT_LIMIT`: No more fraud reports can be filed."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: Report that a leg's payment came from fraud
      tags:
        - Partner
  /api/partner/p2p/legs/{code}/record:
    get:
      description: "For the payee's side of a P2P leg. Scope: `read`."
      operationId: getTradeRecord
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
                $ref: "#/components/schemas/TradeRecord"
          description: OK
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: Get a trade's record, for a bank or the police
      tags:
        - Partner
  /api/partner/p2p/legs/{code}/transfer-done:
    post:
      description: "Scope: `trade`."
      operationId: reportTransfer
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
                $ref: "#/components/schemas/Leg"
          description: OK
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: Report that your buyer has paid a card
      tags:
        - Partner
  /api/partner/p2p/withdraw-orders:
    get:
      description: "Scope: `read`."
      operationId: listWithdrawOrders
      parameters:
        - description: Only the orders that you could reserve now, oldest first. Other partners' orders show only what is on sale.
          explode: false
          in: query
          name: reservable
          schema:
            description: Only the orders that you could reserve now, oldest first. Other partners' orders show only what is on sale.
            type: boolean
        - explode: false
          in: query
          name: partnerUserId
          schema:
            maxLength: 128
            type: string
        - description: From this RFC 3339 time on, or from the start of this date in Korean time.
          explode: false
          in: query
          name: from
          schema:
            description: From this RFC 3339 time on, or from the start of this date in Korean time.
            examples:
              - "2026-03-01"
            maxLength: 60
            type: string
        - description: Before this RFC 3339 time, or up to the end of this date in Korean time.
          explode: false
          in: query
          name: to
          schema:
            description: Before this RFC 3339 time, or up to the end of this date in Korean time.
            examples:
              - "2026-03-31"
            maxLength: 60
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
                $ref: "#/components/schemas/WithdrawOrderList"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST`: The request could not be read. `INVALID_CURSOR`: The cursor is not one that this list gave out."
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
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
          description: "`UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: List withdraw orders, newest first
      tags:
        - Partner
    post:
      description: "Takes the current rate, holds the USDT, and resumes the member. Give `amountKrw` or `amountUsdt`. Scope: `trade`."
      operationId: createWithdrawOrder
      parameters:
        - description: "Makes a retry safe for 48 hours: the same key and request return the first one's object, as it is now."
          example: a-new-random-value
          in: header
          name: Idempotency-Key
          required: true
          schema:
            maxLength: 255
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewWithdrawOrder"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/WithdrawOrder"
          description: Created
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST`: The request could not be read. `IDEMPOTENCY_KEY_REQUIRED`: This request needs an Idempotency-Key header."
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this. `USER_BLOCKED`: The user is blocked."
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`INSUFFICIENT_FUNDS`: The available balance is too low. `PARTNER_FROZEN`: The partner is frozen. `DAILY_LIMIT_EXCEEDED`: A daily limit would be exceeded. `MEMBER_CLOSED`: The member is closed."
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`VALIDATION_FAILED`: A value is not valid. `AMOUNT_OUT_OF_RANGE`: The amount is outside the limits. `IDEMPOTENCY_KEY_REUSED`: The Idempotency-Key was used for another request."
        "503":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`RATE_STALE`: There is no current exchange rate. `UNAVAILABLE`: The service is unavailable for the moment."
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL`"
      security:
        - partnerKey: []
      summary: Put a member's won on sale
      tags:
        - Partner
  /api/partner/p2p/withdraw-orders.csv:
    get:
      description: "Scope: `read`."
      operationId: exportWithdrawOrders
      parameters:
        - explode: false
          in: query
          name: partnerUserId
          schema:
            maxLength: 128
            type: string
        - description: From this RFC 3339 time on, or from the start of this date in Korean time.
          explode: false
          in: query
          name: from
          schema:
            description: From this RFC 3339 time on, or from the start of this date in Korean time.
            examples:
              - "2026-03-01"
            maxLength: 60
            type: string
        - description: Before this RFC 3339 time, or up to the end of this date in Korean time.
          explode: false
          in: query
          name: to
          schema:
            description: Before this RFC 3339 time, or up to the end of this date in Korean time.
            examples:
              - "2026-03-31"
            maxLength: 60
            type: string
      responses:
        "200":
          content:
            text/csv:
              schema:
                type: string
          description: OK
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: Export withdraw orders as CSV
      tags:
        - Partner
  /api/partner/p2p/withdraw-orders/{code}:
    get:
      description: "Scope: `read`."
      operationId: getWithdrawOrder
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
                $ref: "#/components/schemas/WithdrawOrder"
          description: OK
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: Get a withdraw order
      tags:
        - Partner
  /api/partner/p2p/withdraw-orders/{code}/cancel:
    post:
      description: "Releases its free won and any reservation. Live legs run on. Scope: `trade`."
      operationId: cancelWithdrawOrder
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
                $ref: "#/components/schemas/WithdrawOrder"
          description: OK
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: Cancel a withdraw order
      tags:
        - Partner
  /api/partner/p2p/withdraw-orders/{code}/entries:
    get:
      description: "Scope: `read`."
      operationId: listJournalEntries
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
                $ref: "#/components/schemas/JournalEntryList"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST`: The request could not be read. `INVALID_CURSOR`: The cursor is not one that this list gave out."
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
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
          description: "`UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: List a withdraw order's won journal, oldest first
      tags:
        - Partner
  /api/partner/people/{partnerUserId}:
    get:
      description: "Scope: `read`."
      operationId: getPerson
      parameters:
        - in: path
          name: partnerUserId
          required: true
          schema:
            examples:
              - user-1001
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Person"
          description: OK
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: Get all that is known of a user
      tags:
        - Partner
  /api/partner/people/{partnerUserId}/clear-strikes:
    post:
      description: "It ends a cool-down. The strikes stay on record. Scope: `manage`."
      operationId: clearStrikes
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
            examples:
              - user-1001
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Strikes"
          description: OK
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: Clear a buyer's strikes
      tags:
        - Partner
  /api/partner/people/{partnerUserId}/limit:
    put:
      description: "Scope: `manage`."
      operationId: putUserLimit
      parameters:
        - in: path
          name: partnerUserId
          required: true
          schema:
            examples:
              - user-1001
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewUserLimit"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/UserLimit"
          description: OK
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: Replace your daily limit on one user
      tags:
        - Partner
  /api/partner/people/{partnerUserId}/person.json:
    get:
      description: "A `Person` whose lists are whole. Scope: `read`."
      operationId: exportPerson
      parameters:
        - in: path
          name: partnerUserId
          required: true
          schema:
            examples:
              - user-1001
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                type: string
          description: OK
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: Export all that is known of a user
      tags:
        - Partner
  /api/partner/people/{partnerUserId}/revoke-tokens:
    post:
      description: "Widget, order and seller tokens that were issued before now stop working, and their streams end. Orders run on. Scope: `trade`."
      operationId: revokeTokens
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
            examples:
              - user-1001
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RevokedTokens"
          description: OK
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: End all of a user's tokens
      tags:
        - Partner
  /api/partner/profile:
    get:
      description: "Scope: `read`."
      operationId: getProfile
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Partner"
          description: OK
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: Get your own code and terms
      tags:
        - Partner
  /api/partner/rate:
    get:
      description: "Scope: `read`."
      operationId: getRate
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Rate"
          description: OK
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`VALIDATION_FAILED`: A value is not valid."
        "503":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`RATE_STALE`: There is no current exchange rate. `UNAVAILABLE`: The service is unavailable for the moment."
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL`"
      security:
        - partnerKey: []
      summary: Get the reference rate
      tags:
        - Partner
  /api/partner/refunds:
    get:
      description: "Scope: `read`."
      operationId: listRefunds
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
                $ref: "#/components/schemas/CaseList"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST`: The request could not be read. `INVALID_CURSOR`: The cursor is not one that this list gave out."
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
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
          description: "`UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: List the cases whose refund is still owed, newest first
      tags:
        - Partner
  /api/partner/refunds/{code}/account:
    post:
      description: "For the buyer's side. The account must be in the payer's name, and can be changed until the refund is sent. Scope: `trade`."
      operationId: setPartnerRefundAccount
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
              $ref: "#/components/schemas/RefundAccount"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CaseDetail"
          description: OK
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: Say which account a case's refund goes to
      tags:
        - Partner
  /api/partner/refunds/{code}/paid:
    post:
      description: "For the buyer's side. Scope: `trade`."
      operationId: markPartnerRefundPaid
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
              $ref: "#/components/schemas/SeenRefund"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CaseDetail"
          description: OK
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: Say that a case's refund has arrived
      tags:
        - Partner
  /api/partner/refunds/{code}/sent:
    post:
      description: "For the payee's side. It stays owed until it is marked paid. Scope: `trade`."
      operationId: markPartnerRefundSent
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
              $ref: "#/components/schemas/SeenRefund"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CaseDetail"
          description: OK
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: Say that a case's refund has been sent
      tags:
        - Partner
  /api/partner/search:
    get:
      description: "It gives the newest 50 hits. Letter case and spaces count only in a user's id. Scope: `read`."
      operationId: searchOwn
      parameters:
        - description: All of this short list, unless given.
          in: query
          name: limit
          schema:
            format: int32
            maximum: 500
            minimum: 1
            type: integer
        - description: The nextCursor of the page before.
          in: query
          name: cursor
          schema:
            type: string
        - description: A code, a user's id, a name, a bank account, an amount, a reference, a transaction hash or a chain address.
          explode: false
          in: query
          name: q
          required: true
          schema:
            description: A code, a user's id, a name, a bank account, an amount, a reference, a transaction hash or a chain address.
            examples:
              - 150,000원
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SearchHitList"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST`: The request could not be read. `INVALID_CURSOR`: The cursor is not one that this list gave out."
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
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
          description: "`UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: Search your own side
      tags:
        - Partner
  /api/partner/statements:
    get:
      description: "Scope: `read`."
      operationId: listStatements
      parameters:
        - description: All of this short list, unless given.
          in: query
          name: limit
          schema:
            format: int32
            maximum: 500
            minimum: 1
            type: integer
        - description: The nextCursor of the page before.
          in: query
          name: cursor
          schema:
            type: string
        - description: In Korean time. This month if left out.
          explode: false
          in: query
          name: month
          schema:
            description: In Korean time. This month if left out.
            examples:
              - 2026-03
            maxLength: 20
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/StatementList"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST`: The request could not be read. `INVALID_CURSOR`: The cursor is not one that this list gave out."
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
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
          description: "`UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: Get a month's statement for each network
      tags:
        - Partner
  /api/partner/trusted-addresses:
    get:
      description: "Scope: `read`."
      operationId: listTrustedAddresses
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
                $ref: "#/components/schemas/TrustedAddressList"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST`: The request could not be read. `INVALID_CURSOR`: The cursor is not one that this list gave out."
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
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
          description: "`UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: List trusted addresses, oldest first
      tags:
        - Partner
    post:
      description: "Withdrawals to it need no review once the operator has approved it and a day has passed. Scope: `manage`."
      operationId: createTrustedAddress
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
              $ref: "#/components/schemas/NewTrustedAddress"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TrustedAddress"
          description: Created
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: List an address as trusted
      tags:
        - Partner
  /api/partner/trusted-addresses/{code}:
    delete:
      description: "Scope: `manage`."
      operationId: deleteTrustedAddress
      parameters:
        - in: path
          name: code
          required: true
          schema:
            type: string
      responses:
        "204":
          description: No Content
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: Stop trusting an address
      tags:
        - Partner
  /api/partner/webhook-endpoints:
    get:
      description: "Scope: `read`."
      operationId: listWebhookEndpoints
      parameters:
        - description: All of this short list, unless given.
          in: query
          name: limit
          schema:
            format: int32
            maximum: 500
            minimum: 1
            type: integer
        - description: The nextCursor of the page before.
          in: query
          name: cursor
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/WebhookEndpointList"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST`: The request could not be read. `INVALID_CURSOR`: The cursor is not one that this list gave out."
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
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
          description: "`UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: List webhook endpoints, oldest first
      tags:
        - Partner
    post:
      description: "The reply holds its secret. There can be ten endpoints at most. Scope: `manage`."
      operationId: createWebhookEndpoint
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
              $ref: "#/components/schemas/EndpointRequest"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/WebhookEndpoint"
          description: Created
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: Add a webhook endpoint
      tags:
        - Partner
  /api/partner/webhook-endpoints/{code}:
    delete:
      description: "Scope: `manage`."
      operationId: deleteWebhookEndpoint
      parameters:
        - in: path
          name: code
          required: true
          schema:
            type: string
      responses:
        "204":
          description: No Content
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: Delete a webhook endpoint
      tags:
        - Partner
    get:
      description: "Scope: `read`."
      operationId: getWebhookEndpoint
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
                $ref: "#/components/schemas/WebhookEndpoint"
          description: OK
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: Get a webhook endpoint
      tags:
        - Partner
    patch:
      description: "Scope: `manage`."
      operationId: updateWebhookEndpoint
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
              $ref: "#/components/schemas/EndpointChange"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/WebhookEndpoint"
          description: OK
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: Change, disable or enable a webhook endpoint
      tags:
        - Partner
  /api/partner/webhook-endpoints/{code}/deliveries:
    get:
      description: "Scope: `read`."
      operationId: listWebhookDeliveries
      parameters:
        - in: path
          name: code
          required: true
          schema:
            type: string
        - description: Only those whose last attempt failed.
          explode: false
          in: query
          name: failing
          schema:
            description: Only those whose last attempt failed.
            type: boolean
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
                $ref: "#/components/schemas/WebhookDeliveryList"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST`: The request could not be read. `INVALID_CURSOR`: The cursor is not one that this list gave out."
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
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
          description: "`UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: List an endpoint's deliveries, newest first
      tags:
        - Partner
  /api/partner/webhook-endpoints/{code}/replay:
    post:
      description: "Scope: `manage`."
      operationId: replayWebhooks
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
              $ref: "#/components/schemas/Replay"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/WebhookEndpoint"
          description: OK
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: Send an endpoint events again
      tags:
        - Partner
  /api/partner/webhook-endpoints/{code}/rotate-secret:
    post:
      description: "Scope: `manage`."
      operationId: rotateWebhookSecret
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
              $ref: "#/components/schemas/Rotation"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/WebhookEndpoint"
          description: OK
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: Replace an endpoint's secret
      tags:
        - Partner
  /api/partner/webhook-endpoints/{code}/test:
    post:
      description: "Scope: `manage`."
      operationId: testWebhookEndpoint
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
                $ref: "#/components/schemas/WebhookEndpoint"
          description: OK
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: Send an endpoint a test event
      tags:
        - Partner
  /api/partner/widget-tokens:
    post:
      description: "Scope: `trade`."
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
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: Open the widget for a buyer
      tags:
        - Partner
  /api/partner/withdrawal-policy:
    get:
      description: "Scope: `read`."
      operationId: getWithdrawalPolicy
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/WithdrawalPolicy"
          description: OK
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: Get the limit on withdrawals without review
      tags:
        - Partner
    put:
      description: "Scope: `manage`."
      operationId: setWithdrawalPolicy
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PolicyChange"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/WithdrawalPolicy"
          description: OK
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: Allow only trusted addresses
      tags:
        - Partner
  /api/partner/withdrawals:
    get:
      description: "Scope: `read`."
      operationId: listWithdrawals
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
                $ref: "#/components/schemas/WithdrawalList"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST`: The request could not be read. `INVALID_CURSOR`: The cursor is not one that this list gave out."
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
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
          description: "`UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: List withdrawals, newest first
      tags:
        - Partner
    post:
      description: "The amount and the fee are held until it is confirmed or fails. Past the partner's limit, it first awaits the operator's approval. Scope: `withdraw`."
      operationId: createWithdrawal
      parameters:
        - description: "Makes a retry safe for 48 hours: the same key and request return the first one's object, as it is now."
          example: a-new-random-value
          in: header
          name: Idempotency-Key
          required: true
          schema:
            maxLength: 255
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/WithdrawalRequest"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Withdrawal"
          description: Created
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST`: The request could not be read. `IDEMPOTENCY_KEY_REQUIRED`: This request needs an Idempotency-Key header."
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`INSUFFICIENT_FUNDS`: The available balance is too low. `HALTED`: New trades and withdrawals are stopped for now. `PARTNER_FROZEN`: The partner is frozen."
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`VALIDATION_FAILED`: A value is not valid. `AMOUNT_OUT_OF_RANGE`: The amount is outside the limits. `IDEMPOTENCY_KEY_REUSED`: The Idempotency-Key was used for another request."
        "503":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`UNAVAILABLE`: The service is unavailable for the moment. `CUSTODIAN_UNAVAILABLE`: The custodian is unavailable."
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL`"
      security:
        - partnerKey: []
      summary: Send USDT to an address on a chain
      tags:
        - Partner
  /api/partner/withdrawals/{code}:
    get:
      description: "Scope: `read`."
      operationId: getWithdrawal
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
                $ref: "#/components/schemas/Withdrawal"
          description: OK
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: Get a withdrawal
      tags:
        - Partner
  /api/partner/withdrawals/{code}/cancel:
    post:
      description: "Until it is handed to the custodian or taken by an operator. It ends FAILED. Scope: `withdraw`."
      operationId: cancelWithdrawal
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
                $ref: "#/components/schemas/Withdrawal"
          description: OK
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - partnerKey: []
      summary: Cancel a withdrawal
      tags:
        - Partner
  /seller/api/bank-connection:
    delete:
      description: The member becomes MANUAL, live legs are no longer checked, and CODEF forgets the login.
      operationId: disconnectSellerBank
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - sellerToken: []
      summary: Stop the checks of your account
      tags:
        - Seller
    post:
      description: Answers once the bank has accepted the login and shown the account in the member's name, which can take minutes. The member becomes AUTO. The password goes to CODEF and is not kept.
      operationId: connectSellerBank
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
              $ref: "#/components/schemas/BankLogin"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Member"
          description: OK
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this. `MEMBER_CLOSED`: The member is closed."
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`VALIDATION_FAILED`: A value is not valid. `IDEMPOTENCY_KEY_REUSED`: The Idempotency-Key was used for another request. `BANK_LOGIN_FAILED`: The bank refused the login. `BANK_ACCOUNT_REFUSED`: The login cannot read this account. `BANK_HOLDER_MISMATCH`: The account is in another name. `BANK_NOT_SUPPORTED`: This bank cannot be checked automatically."
        "503":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`UNAVAILABLE`: The service is unavailable for the moment. `BANK_UNAVAILABLE`: The bank is unavailable."
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL`"
      security:
        - sellerToken: []
      summary: Have your account checked automatically
      tags:
        - Seller
  /seller/api/cases:
    get:
      operationId: listSellerCases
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
        - description: Only those that have not ended.
          explode: false
          in: query
          name: open
          schema:
            description: Only those that have not ended.
            type: boolean
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CaseList"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST`: The request could not be read. `INVALID_CURSOR`: The cursor is not one that this list gave out."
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
          description: "`UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - sellerToken: []
      summary: List your disputes, claims and fraud reports, newest first
      tags:
        - Seller
  /seller/api/claims/{code}:
    get:
      operationId: getSellerClaim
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
                $ref: "#/components/schemas/CaseDetail"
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - sellerToken: []
      summary: Get a claim with its timeline
      tags:
        - Seller
  /seller/api/claims/{code}/evidence:
    post:
      description: PNG, JPEG, HEIC, WebP or PDF, judged by content; at most 10 MB, and 10 files a side. Send it as the body, or in a multipart form.
      operationId: addSellerClaimEvidence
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
        - description: The file's name.
          explode: false
          in: query
          name: name
          schema:
            description: The file's name.
            type: string
        - description: For a partner that is on both sides. BUYER unless given.
          explode: false
          in: query
          name: side
          schema:
            description: For a partner that is on both sides. BUYER unless given.
            enum:
              - BUYER
              - SELLER
            type: string
      requestBody:
        content:
          application/octet-stream:
            schema:
              contentMediaType: application/octet-stream
              format: binary
              type: string
          multipart/form-data:
            schema:
              properties:
                file:
                  contentMediaType: application/octet-stream
                  format: binary
                  type: string
              type: object
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CaseDetail"
          description: Created
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this. `EVIDENCE_LIMIT`: No more evidence can be added."
        "413":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BODY_TOO_LARGE`: The request is too large."
        "415":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`UNSUPPORTED_MEDIA_TYPE`: This type of content is not accepted."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - sellerToken: []
      summary: Add a file to a claim
      tags:
        - Seller
  /seller/api/claims/{code}/evidence/{id}:
    get:
      description: A side sees its own files, and the operator all.
      operationId: getSellerClaimEvidence
      parameters:
        - in: path
          name: code
          required: true
          schema:
            type: string
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/octet-stream:
              schema:
                type: string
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - sellerToken: []
      summary: Download a claim's file
      tags:
        - Seller
  /seller/api/claims/{code}/messages:
    post:
      description: Every party reads it.
      operationId: addSellerClaimMessage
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
              $ref: "#/components/schemas/NewMessage"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CaseDetail"
          description: Created
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this. `MESSAGE_LIMIT`: No more messages can be added."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - sellerToken: []
      summary: Add a message to a claim
      tags:
        - Seller
  /seller/api/claims/{code}/read:
    post:
      operationId: markSellerClaimRead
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
                $ref: "#/components/schemas/CaseDetail"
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
          description: "`VALIDATION_FAILED`: A value is not valid. `IDEMPOTENCY_KEY_REUSED`: The Idempotency-Key was used for another request."
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - sellerToken: []
      summary: Mark a claim's messages as read
      tags:
        - Seller
  /seller/api/disputes/{code}:
    get:
      operationId: getSellerDispute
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
                $ref: "#/components/schemas/CaseDetail"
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - sellerToken: []
      summary: Get a dispute with its timeline
      tags:
        - Seller
  /seller/api/disputes/{code}/evidence:
    post:
      description: PNG, JPEG, HEIC, WebP or PDF, judged by content; at most 10 MB, and 10 files a side. Send it as the body, or in a multipart form.
      operationId: addSellerDisputeEvidence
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
        - description: The file's name.
          explode: false
          in: query
          name: name
          schema:
            description: The file's name.
            type: string
        - description: For a partner that is on both sides. BUYER unless given.
          explode: false
          in: query
          name: side
          schema:
            description: For a partner that is on both sides. BUYER unless given.
            enum:
              - BUYER
              - SELLER
            type: string
      requestBody:
        content:
          application/octet-stream:
            schema:
              contentMediaType: application/octet-stream
              format: binary
              type: string
          multipart/form-data:
            schema:
              properties:
                file:
                  contentMediaType: application/octet-stream
                  format: binary
                  type: string
              type: object
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CaseDetail"
          description: Created
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this. `EVIDENCE_LIMIT`: No more evidence can be added."
        "413":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BODY_TOO_LARGE`: The request is too large."
        "415":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`UNSUPPORTED_MEDIA_TYPE`: This type of content is not accepted."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - sellerToken: []
      summary: Add a file to a dispute
      tags:
        - Seller
  /seller/api/disputes/{code}/evidence/{id}:
    get:
      description: A side sees its own files, and the operator all.
      operationId: getSellerDisputeEvidence
      parameters:
        - in: path
          name: code
          required: true
          schema:
            type: string
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/octet-stream:
              schema:
                type: string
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - sellerToken: []
      summary: Download a dispute's file
      tags:
        - Seller
  /seller/api/disputes/{code}/messages:
    post:
      description: Every party reads it.
      operationId: addSellerDisputeMessage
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
              $ref: "#/components/schemas/NewMessage"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CaseDetail"
          description: Created
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this. `MESSAGE_LIMIT`: No more messages can be added."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - sellerToken: []
      summary: Add a message to a dispute
      tags:
        - Seller
  /seller/api/disputes/{code}/read:
    post:
      operationId: markSellerDisputeRead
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
                $ref: "#/components/schemas/CaseDetail"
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
          description: "`VALIDATION_FAILED`: A value is not valid. `IDEMPOTENCY_KEY_REUSED`: The Idempotency-Key was used for another request."
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - sellerToken: []
      summary: Mark a dispute's messages as read
      tags:
        - Seller
  /seller/api/events:
    get:
      description: "Server-sent events. Each `data:` is the whole object: at once, and then after each change. A comment is sent every few seconds. The stream may end at any time; open it again."
      operationId: watchSellerOverview
      responses:
        "200":
          content:
            text/event-stream:
              schema:
                type: string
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - sellerToken: []
      summary: Follow your overview
      tags:
        - Seller
  /seller/api/fraud-reports/{code}:
    get:
      operationId: getSellerFraudReport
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
                $ref: "#/components/schemas/CaseDetail"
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - sellerToken: []
      summary: Get a fraud report with its timeline
      tags:
        - Seller
  /seller/api/fraud-reports/{code}/evidence:
    post:
      description: PNG, JPEG, HEIC, WebP or PDF, judged by content; at most 10 MB, and 10 files a side. Send it as the body, or in a multipart form.
      operationId: addSellerFraudReportEvidence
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
        - description: The file's name.
          explode: false
          in: query
          name: name
          schema:
            description: The file's name.
            type: string
        - description: For a partner that is on both sides. BUYER unless given.
          explode: false
          in: query
          name: side
          schema:
            description: For a partner that is on both sides. BUYER unless given.
            enum:
              - BUYER
              - SELLER
            type: string
      requestBody:
        content:
          application/octet-stream:
            schema:
              contentMediaType: application/octet-stream
              format: binary
              type: string
          multipart/form-data:
            schema:
              properties:
                file:
                  contentMediaType: application/octet-stream
                  format: binary
                  type: string
              type: object
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CaseDetail"
          description: Created
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this. `EVIDENCE_LIMIT`: No more evidence can be added."
        "413":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BODY_TOO_LARGE`: The request is too large."
        "415":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`UNSUPPORTED_MEDIA_TYPE`: This type of content is not accepted."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - sellerToken: []
      summary: Add a file to a fraud report
      tags:
        - Seller
  /seller/api/fraud-reports/{code}/evidence/{id}:
    get:
      description: A side sees its own files, and the operator all.
      operationId: getSellerFraudReportEvidence
      parameters:
        - in: path
          name: code
          required: true
          schema:
            type: string
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/octet-stream:
              schema:
                type: string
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - sellerToken: []
      summary: Download a fraud report's file
      tags:
        - Seller
  /seller/api/fraud-reports/{code}/messages:
    post:
      description: Every party reads it.
      operationId: addSellerFraudReportMessage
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
              $ref: "#/components/schemas/NewMessage"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CaseDetail"
          description: Created
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this. `MESSAGE_LIMIT`: No more messages can be added."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - sellerToken: []
      summary: Add a message to a fraud report
      tags:
        - Seller
  /seller/api/fraud-reports/{code}/read:
    post:
      operationId: markSellerFraudReportRead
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
                $ref: "#/components/schemas/CaseDetail"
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
          description: "`VALIDATION_FAILED`: A value is not valid. `IDEMPOTENCY_KEY_REUSED`: The Idempotency-Key was used for another request."
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - sellerToken: []
      summary: Mark a fraud report's messages as read
      tags:
        - Seller
  /seller/api/legs/{code}/confirm:
    post:
      description: The card settles, and this cannot be undone.
      operationId: confirmPayment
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
                $ref: "#/components/schemas/Leg"
          description: OK
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - sellerToken: []
      summary: Confirm that a payment has arrived
      tags:
        - Seller
  /seller/api/legs/{code}/disputes:
    post:
      operationId: disputePayment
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
              $ref: "#/components/schemas/NewDispute"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Leg"
          description: OK
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - sellerToken: []
      summary: Dispute a payment
      tags:
        - Seller
  /seller/api/legs/{code}/fraud-reports:
    post:
      description: For the payee's side of a P2P leg that was paid. It blocks the buyer, and holds the leg's USDT at the buyer's partner, as far as that is available. While a report is open, that one is returned.
      operationId: createSellerFraudReport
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
              $ref: "#/components/schemas/NewFraudReport"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Case"
          description: Created
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this. `REPORT_LIMIT`: No more fraud reports can be filed."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - sellerToken: []
      summary: Report that a leg's payment came from fraud
      tags:
        - Seller
  /seller/api/legs/{code}/record:
    get:
      description: For the payee's side of a P2P leg.
      operationId: getSellerTradeRecord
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
                $ref: "#/components/schemas/TradeRecord"
          description: OK
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - sellerToken: []
      summary: Get a trade's record, for a bank or the police
      tags:
        - Seller
  /seller/api/me:
    get:
      operationId: getSeller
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - sellerToken: []
      summary: Get your details and account
      tags:
        - Seller
  /seller/api/overview:
    get:
      operationId: getSellerOverview
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SellerOverview"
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - sellerToken: []
      summary: Get your waiting payments, orders and cases
      tags:
        - Seller
  /seller/api/pause:
    post:
      operationId: pauseSelling
      parameters:
        - description: "Makes a retry safe for 48 hours: the same key and request return the first one's object, as it is now."
          in: header
          name: Idempotency-Key
          schema:
            maxLength: 255
            type: string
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
          description: "`VALIDATION_FAILED`: A value is not valid. `IDEMPOTENCY_KEY_REUSED`: The Idempotency-Key was used for another request."
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - sellerToken: []
      summary: Stop new legs
      tags:
        - Seller
  /seller/api/payments:
    get:
      operationId: listSellerPayments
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
                $ref: "#/components/schemas/PaymentList"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST`: The request could not be read. `INVALID_CURSOR`: The cursor is not one that this list gave out."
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
          description: "`UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - sellerToken: []
      summary: List your payments that have ended, newest order first
      tags:
        - Seller
  /seller/api/refunds/{code}/sent:
    post:
      description: For the payee's side. It stays owed until it is marked paid.
      operationId: markSellerRefundSent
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
              $ref: "#/components/schemas/SeenRefund"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CaseDetail"
          description: OK
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - sellerToken: []
      summary: Say that a case's refund has been sent
      tags:
        - Seller
  /seller/api/resume:
    post:
      operationId: resumeSelling
      parameters:
        - description: "Makes a retry safe for 48 hours: the same key and request return the first one's object, as it is now."
          in: header
          name: Idempotency-Key
          schema:
            maxLength: 255
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Member"
          description: OK
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`MEMBER_CLOSED`: The member is closed."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - sellerToken: []
      summary: Put your orders back on sale, at the current rate
      tags:
        - Seller
  /seller/api/telegram-link:
    delete:
      operationId: unlinkTelegram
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - sellerToken: []
      summary: Stop your Telegram notices
      tags:
        - Seller
    post:
      description: It lasts 15 minutes, works once, and replaces any earlier link.
      operationId: createTelegramLink
      parameters:
        - description: "Makes a retry safe for 48 hours: the same key and request return the first one's object, as it is now."
          in: header
          name: Idempotency-Key
          schema:
            maxLength: 255
            type: string
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TelegramLink"
          description: Created
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`MEMBER_CLOSED`: The member is closed."
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`VALIDATION_FAILED`: A value is not valid. `IDEMPOTENCY_KEY_REUSED`: The Idempotency-Key was used for another request."
        "503":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`UNAVAILABLE`: The service is unavailable for the moment. `TELEGRAM_UNAVAILABLE`: Telegram is unavailable."
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL`"
      security:
        - sellerToken: []
      summary: Get a link that turns on your Telegram notices
      tags:
        - Seller
  /seller/api/withdraw-orders:
    get:
      operationId: listSellerOrders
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
                $ref: "#/components/schemas/WithdrawOrderList"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST`: The request could not be read. `INVALID_CURSOR`: The cursor is not one that this list gave out."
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
          description: "`UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - sellerToken: []
      summary: List your orders, newest first
      tags:
        - Seller
  /seller/api/withdraw-orders/{code}/cancel:
    post:
      operationId: cancelSellerOrder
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
                $ref: "#/components/schemas/WithdrawOrder"
          description: OK
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - sellerToken: []
      summary: Cancel what is left of an order
      tags:
        - Seller
  /seller/api/withdraw-orders/{code}/min-rate:
    post:
      operationId: setSellerMinRate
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
              $ref: "#/components/schemas/MinRate"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/WithdrawOrder"
          description: OK
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - sellerToken: []
      summary: Set the least rate at which what is left of an order sells
      tags:
        - Seller
  /widgets/api/claims/{code}:
    get:
      operationId: getBuyerClaim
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
                $ref: "#/components/schemas/CaseDetail"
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - widgetToken: []
      summary: Get a claim with its timeline
      tags:
        - Buyer
  /widgets/api/claims/{code}/evidence:
    post:
      description: PNG, JPEG, HEIC, WebP or PDF, judged by content; at most 10 MB, and 10 files a side. Send it as the body, or in a multipart form.
      operationId: addBuyerClaimEvidence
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
        - description: The file's name.
          explode: false
          in: query
          name: name
          schema:
            description: The file's name.
            type: string
        - description: For a partner that is on both sides. BUYER unless given.
          explode: false
          in: query
          name: side
          schema:
            description: For a partner that is on both sides. BUYER unless given.
            enum:
              - BUYER
              - SELLER
            type: string
      requestBody:
        content:
          application/octet-stream:
            schema:
              contentMediaType: application/octet-stream
              format: binary
              type: string
          multipart/form-data:
            schema:
              properties:
                file:
                  contentMediaType: application/octet-stream
                  format: binary
                  type: string
              type: object
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CaseDetail"
          description: Created
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this. `EVIDENCE_LIMIT`: No more evidence can be added."
        "413":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BODY_TOO_LARGE`: The request is too large."
        "415":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`UNSUPPORTED_MEDIA_TYPE`: This type of content is not accepted."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - widgetToken: []
      summary: Add a file to a claim
      tags:
        - Buyer
  /widgets/api/claims/{code}/evidence/{id}:
    get:
      description: A side sees its own files, and the operator all.
      operationId: getBuyerClaimEvidence
      parameters:
        - in: path
          name: code
          required: true
          schema:
            type: string
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/octet-stream:
              schema:
                type: string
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - widgetToken: []
      summary: Download a claim's file
      tags:
        - Buyer
  /widgets/api/claims/{code}/messages:
    post:
      description: Every party reads it.
      operationId: addBuyerClaimMessage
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
              $ref: "#/components/schemas/NewMessage"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CaseDetail"
          description: Created
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this. `MESSAGE_LIMIT`: No more messages can be added."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - widgetToken: []
      summary: Add a message to a claim
      tags:
        - Buyer
  /widgets/api/claims/{code}/read:
    post:
      operationId: markBuyerClaimRead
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
                $ref: "#/components/schemas/CaseDetail"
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
          description: "`VALIDATION_FAILED`: A value is not valid. `IDEMPOTENCY_KEY_REUSED`: The Idempotency-Key was used for another request."
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - widgetToken: []
      summary: Mark a claim's messages as read
      tags:
        - Buyer
  /widgets/api/disputes/{code}:
    get:
      operationId: getBuyerDispute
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
                $ref: "#/components/schemas/CaseDetail"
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - widgetToken: []
      summary: Get a dispute with its timeline
      tags:
        - Buyer
  /widgets/api/disputes/{code}/evidence:
    post:
      description: PNG, JPEG, HEIC, WebP or PDF, judged by content; at most 10 MB, and 10 files a side. Send it as the body, or in a multipart form.
      operationId: addBuyerDisputeEvidence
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
        - description: The file's name.
          explode: false
          in: query
          name: name
          schema:
            description: The file's name.
            type: string
        - description: For a partner that is on both sides. BUYER unless given.
          explode: false
          in: query
          name: side
          schema:
            description: For a partner that is on both sides. BUYER unless given.
            enum:
              - BUYER
              - SELLER
            type: string
      requestBody:
        content:
          application/octet-stream:
            schema:
              contentMediaType: application/octet-stream
              format: binary
              type: string
          multipart/form-data:
            schema:
              properties:
                file:
                  contentMediaType: application/octet-stream
                  format: binary
                  type: string
              type: object
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CaseDetail"
          description: Created
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this. `EVIDENCE_LIMIT`: No more evidence can be added."
        "413":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BODY_TOO_LARGE`: The request is too large."
        "415":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`UNSUPPORTED_MEDIA_TYPE`: This type of content is not accepted."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - widgetToken: []
      summary: Add a file to a dispute
      tags:
        - Buyer
  /widgets/api/disputes/{code}/evidence/{id}:
    get:
      description: A side sees its own files, and the operator all.
      operationId: getBuyerDisputeEvidence
      parameters:
        - in: path
          name: code
          required: true
          schema:
            type: string
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/octet-stream:
              schema:
                type: string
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - widgetToken: []
      summary: Download a dispute's file
      tags:
        - Buyer
  /widgets/api/disputes/{code}/messages:
    post:
      description: Every party reads it.
      operationId: addBuyerDisputeMessage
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
              $ref: "#/components/schemas/NewMessage"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CaseDetail"
          description: Created
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this. `MESSAGE_LIMIT`: No more messages can be added."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - widgetToken: []
      summary: Add a message to a dispute
      tags:
        - Buyer
  /widgets/api/disputes/{code}/read:
    post:
      operationId: markBuyerDisputeRead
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
                $ref: "#/components/schemas/CaseDetail"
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
          description: "`VALIDATION_FAILED`: A value is not valid. `IDEMPOTENCY_KEY_REUSED`: The Idempotency-Key was used for another request."
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - widgetToken: []
      summary: Mark a dispute's messages as read
      tags:
        - Buyer
  /widgets/api/estimate:
    get:
      operationId: estimate
      parameters:
        - explode: false
          in: query
          name: amountKrw
          required: true
          schema:
            examples:
              - 47만
            maxLength: 100
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Estimate"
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - widgetToken: []
        - {}
      summary: Read an amount as people type it
      tags:
        - Buyer
  /widgets/api/fraud-reports/{code}:
    get:
      operationId: getBuyerFraudReport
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
                $ref: "#/components/schemas/CaseDetail"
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - widgetToken: []
      summary: Get a fraud report with its timeline
      tags:
        - Buyer
  /widgets/api/fraud-reports/{code}/evidence:
    post:
      description: PNG, JPEG, HEIC, WebP or PDF, judged by content; at most 10 MB, and 10 files a side. Send it as the body, or in a multipart form.
      operationId: addBuyerFraudReportEvidence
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
        - description: The file's name.
          explode: false
          in: query
          name: name
          schema:
            description: The file's name.
            type: string
        - description: For a partner that is on both sides. BUYER unless given.
          explode: false
          in: query
          name: side
          schema:
            description: For a partner that is on both sides. BUYER unless given.
            enum:
              - BUYER
              - SELLER
            type: string
      requestBody:
        content:
          application/octet-stream:
            schema:
              contentMediaType: application/octet-stream
              format: binary
              type: string
          multipart/form-data:
            schema:
              properties:
                file:
                  contentMediaType: application/octet-stream
                  format: binary
                  type: string
              type: object
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CaseDetail"
          description: Created
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this. `EVIDENCE_LIMIT`: No more evidence can be added."
        "413":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BODY_TOO_LARGE`: The request is too large."
        "415":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`UNSUPPORTED_MEDIA_TYPE`: This type of content is not accepted."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - widgetToken: []
      summary: Add a file to a fraud report
      tags:
        - Buyer
  /widgets/api/fraud-reports/{code}/evidence/{id}:
    get:
      description: A side sees its own files, and the operator all.
      operationId: getBuyerFraudReportEvidence
      parameters:
        - in: path
          name: code
          required: true
          schema:
            type: string
        - in: path
          name: id
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/octet-stream:
              schema:
                type: string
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - widgetToken: []
      summary: Download a fraud report's file
      tags:
        - Buyer
  /widgets/api/fraud-reports/{code}/messages:
    post:
      description: Every party reads it.
      operationId: addBuyerFraudReportMessage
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
              $ref: "#/components/schemas/NewMessage"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CaseDetail"
          description: Created
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this. `MESSAGE_LIMIT`: No more messages can be added."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - widgetToken: []
      summary: Add a message to a fraud report
      tags:
        - Buyer
  /widgets/api/fraud-reports/{code}/read:
    post:
      operationId: markBuyerFraudReportRead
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
                $ref: "#/components/schemas/CaseDetail"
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
          description: "`VALIDATION_FAILED`: A value is not valid. `IDEMPOTENCY_KEY_REUSED`: The Idempotency-Key was used for another request."
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - widgetToken: []
      summary: Mark a fraud report's messages as read
      tags:
        - Buyer
  /widgets/api/matching-links/{code}:
    get:
      description: This uses nothing up.
      operationId: getLinkTerms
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
                $ref: "#/components/schemas/LinkTerms"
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - widgetToken: []
        - {}
      summary: Get a link's terms
      tags:
        - Buyer
  /widgets/api/matching-links/{code}/use:
    post:
      description: A link made without a partnerUserId needs a widget token. A cookie lets this browser find the order again at the link's address.
      operationId: useLink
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
              $ref: "#/components/schemas/LinkUse"
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/UsedLink"
          description: Created
        "202":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/UsedLink"
          description: Accepted
        "401":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`UNAUTHORIZED`: The credentials are missing or not valid. `SIGN_IN_REQUIRED`: The buyer must sign in with the partner first."
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`USER_BLOCKED`: The user is blocked."
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`ACTIVE_ORDER_EXISTS`: The buyer already has an open order. `STATE_CONFLICT`: The current state does not allow this. `HALTED`: New trades and withdrawals are stopped for now. `PARTNER_FROZEN`: The partner is frozen. `DAILY_LIMIT_EXCEEDED`: A daily limit would be exceeded. `COOLING_DOWN`: The buyer left too many orders unpaid and must wait."
        "410":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`LINK_EXPIRED`: The link has expired. `LINK_USED`: The link has been used. `LINK_CANCELLED`: The link was cancelled."
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`VALIDATION_FAILED`: A value is not valid. `AMOUNT_OUT_OF_RANGE`: The amount is outside the limits. `IDEMPOTENCY_KEY_REUSED`: The Idempotency-Key was used for another request."
        "503":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`RATE_STALE`: There is no current exchange rate. `UNAVAILABLE`: The service is unavailable for the moment."
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL`"
      security:
        - widgetToken: []
        - {}
      summary: Buy through a link
      tags:
        - Buyer
  /widgets/api/p2p/order:
    post:
      description: "An order that finds no liquidity is a 201 with status FAILED. The reply is a 202 if matching is still under way: after 10 seconds, or at once with `Prefer: respond-async`."
      operationId: createBuyerOrder
      parameters:
        - description: "Makes a retry safe for 48 hours: the same key and request return the first one's object, as it is now."
          in: header
          name: Idempotency-Key
          schema:
            maxLength: 255
            type: string
        - in: header
          name: Prefer
          schema:
            examples:
              - respond-async
            maxLength: 200
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewPurchase"
        required: true
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/BuyerOrder"
          description: Created
        "202":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/BuyerOrder"
          description: Accepted
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this. `USER_BLOCKED`: The user is blocked."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`ACTIVE_ORDER_EXISTS`: The buyer already has an open order. `STATE_CONFLICT`: The current state does not allow this. `HALTED`: New trades and withdrawals are stopped for now. `PARTNER_FROZEN`: The partner is frozen. `DAILY_LIMIT_EXCEEDED`: A daily limit would be exceeded. `COOLING_DOWN`: The buyer left too many orders unpaid and must wait."
        "422":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`VALIDATION_FAILED`: A value is not valid. `AMOUNT_OUT_OF_RANGE`: The amount is outside the limits. `IDEMPOTENCY_KEY_REUSED`: The Idempotency-Key was used for another request."
        "503":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`RATE_STALE`: There is no current exchange rate. `UNAVAILABLE`: The service is unavailable for the moment."
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL`"
      security:
        - widgetToken: []
      summary: Buy USDT
      tags:
        - Buyer
  /widgets/api/p2p/order/{code}:
    get:
      operationId: getBuyerOrder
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
                $ref: "#/components/schemas/BuyerOrder"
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - widgetToken: []
      summary: Get your order
      tags:
        - Buyer
  /widgets/api/p2p/order/{code}/cancel:
    post:
      operationId: cancelBuyerOrder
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
                $ref: "#/components/schemas/BuyerOrder"
          description: OK
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - widgetToken: []
      summary: Cancel your order
      tags:
        - Buyer
  /widgets/api/p2p/order/{code}/cards/{card}/disputes:
    post:
      operationId: disputeCard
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
          name: card
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/NewDispute"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/BuyerOrder"
          description: OK
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - widgetToken: []
      summary: Dispute a card
      tags:
        - Buyer
  /widgets/api/p2p/order/{code}/cards/{card}/transfer-done:
    post:
      operationId: reportCard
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
          name: card
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/BuyerOrder"
          description: OK
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - widgetToken: []
      summary: Report that you have paid a card
      tags:
        - Buyer
  /widgets/api/p2p/order/{code}/claims:
    post:
      operationId: claimBuyerOrder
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
              $ref: "#/components/schemas/NewClaim"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/BuyerOrder"
          description: OK
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - widgetToken: []
      summary: Claim a payment for a card that has closed
      tags:
        - Buyer
  /widgets/api/p2p/order/{code}/events:
    get:
      description: "Server-sent events. Each `data:` is the whole object: at once, and then after each change. A comment is sent every few seconds. The stream may end at any time; open it again."
      operationId: watchBuyerOrder
      parameters:
        - in: path
          name: code
          required: true
          schema:
            type: string
      responses:
        "200":
          content:
            text/event-stream:
              schema:
                type: string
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - widgetToken: []
      summary: Follow your order
      tags:
        - Buyer
  /widgets/api/p2p/order/{code}/extend:
    post:
      description: Adds the setting extendSeconds, once. Not while a transfer to the liquidity provider is still to be made.
      operationId: extendBuyerOrder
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
                $ref: "#/components/schemas/BuyerOrder"
          description: OK
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`USER_BLOCKED`: The user is blocked."
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - widgetToken: []
      summary: Take more time to transfer
      tags:
        - Buyer
  /widgets/api/p2p/order/{code}/seen:
    post:
      operationId: markBuyerOrderSeen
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
                $ref: "#/components/schemas/BuyerOrder"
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
          description: "`VALIDATION_FAILED`: A value is not valid. `IDEMPOTENCY_KEY_REUSED`: The Idempotency-Key was used for another request."
        default:
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - widgetToken: []
      summary: Note that you have seen an order as it is now
      tags:
        - Buyer
  /widgets/api/p2p/order/{code}/start:
    post:
      operationId: startBuyerOrder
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
                $ref: "#/components/schemas/BuyerOrder"
          description: OK
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`USER_BLOCKED`: The user is blocked."
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - widgetToken: []
      summary: Show the accounts
      tags:
        - Buyer
  /widgets/api/p2p/orders:
    get:
      description: The latest ten, and every older one with an open case or a refund owed. A token for one order lists none.
      operationId: listBuyerOrders
      parameters:
        - description: All of this short list, unless given.
          in: query
          name: limit
          schema:
            format: int32
            maximum: 500
            minimum: 1
            type: integer
        - description: The nextCursor of the page before.
          in: query
          name: cursor
          schema:
            type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OrderSummaryList"
          description: OK
        "400":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`BAD_REQUEST`: The request could not be read. `INVALID_CURSOR`: The cursor is not one that this list gave out."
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
          description: "`UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - widgetToken: []
      summary: List your recent orders, newest first
      tags:
        - Buyer
  /widgets/api/refunds/{code}/account:
    post:
      description: For the buyer's side. The account must be in the payer's name, and can be changed until the refund is sent.
      operationId: setBuyerRefundAccount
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
              $ref: "#/components/schemas/RefundAccount"
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CaseDetail"
          description: OK
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - widgetToken: []
      summary: Say which account a case's refund goes to
      tags:
        - Buyer
  /widgets/api/refunds/{code}/paid:
    post:
      description: For the buyer's side.
      operationId: markBuyerRefundPaid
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
              $ref: "#/components/schemas/SeenRefund"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CaseDetail"
          description: OK
        "403":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`FORBIDDEN`: These credentials do not allow this."
        "404":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`NOT_FOUND`: Not found."
        "409":
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
          description: "`STATE_CONFLICT`: The current state does not allow this."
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - widgetToken: []
      summary: Say that a case's refund has arrived
      tags:
        - Buyer
  /widgets/api/session:
    get:
      operationId: getBuyerSession
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/BuyerSession"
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
          description: "`BAD_REQUEST` `UNAUTHORIZED` `BODY_TOO_LARGE` `UNSUPPORTED_MEDIA_TYPE` `RATE_LIMITED` `INTERNAL` `UNAVAILABLE`"
      security:
        - widgetToken: []
      summary: Get what your token allows, and your open order
      tags:
        - Buyer
tags:
  - description: For a partner's servers.
    name: Partner
  - description: For whoever runs Dari.
    name: Operator
  - description: What the buyer's widget calls.
    name: Buyer
  - description: What the seller's page calls.
    name: Seller
webhooks:
  alert.raised:
    post:
      operationId: onAlertRaised
      parameters:
        - description: The event's id, the same on every retry.
          in: header
          name: webhook-id
          required: true
          schema:
            type: string
        - description: When this attempt was sent, in Unix seconds.
          in: header
          name: webhook-timestamp
          required: true
          schema:
            type: string
        - description: "`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`. Two, separated by a space, after a rotation."
          in: header
          name: webhook-signature
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              properties:
                data:
                  $ref: "#/components/schemas/Alert"
                id:
                  description: Also the webhook-id header.
                  examples:
                    - evt_1042
                  type: string
                timestamp:
                  format: date-time
                  type: string
                type:
                  enum:
                    - alert.raised
                  type: string
              required:
                - id
                - type
                - timestamp
                - data
              type: object
        required: true
      responses:
        2XX:
          description: Received.
        "410":
          description: Disables the endpoint.
        default:
          description: The event is sent again later, and no sooner than `Retry-After`.
      summary: Something needs the operator. Only the operator gets this.
  balance.adjusted:
    post:
      operationId: onBalanceAdjusted
      parameters:
        - description: The event's id, the same on every retry.
          in: header
          name: webhook-id
          required: true
          schema:
            type: string
        - description: When this attempt was sent, in Unix seconds.
          in: header
          name: webhook-timestamp
          required: true
          schema:
            type: string
        - description: "`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`. Two, separated by a space, after a rotation."
          in: header
          name: webhook-signature
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              properties:
                data:
                  $ref: "#/components/schemas/LedgerEntry"
                id:
                  description: Also the webhook-id header.
                  examples:
                    - evt_1042
                  type: string
                timestamp:
                  format: date-time
                  type: string
                type:
                  enum:
                    - balance.adjusted
                  type: string
              required:
                - id
                - type
                - timestamp
                - data
              type: object
        required: true
      responses:
        2XX:
          description: Received.
        "410":
          description: Disables the endpoint.
        default:
          description: The event is sent again later, and no sooner than `Retry-After`.
      summary: The operator adjusted your balance.
  buyer.warned:
    post:
      operationId: onBuyerWarned
      parameters:
        - description: The event's id, the same on every retry.
          in: header
          name: webhook-id
          required: true
          schema:
            type: string
        - description: When this attempt was sent, in Unix seconds.
          in: header
          name: webhook-timestamp
          required: true
          schema:
            type: string
        - description: "`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`. Two, separated by a space, after a rotation."
          in: header
          name: webhook-signature
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              properties:
                data:
                  $ref: "#/components/schemas/BuyerWarning"
                id:
                  description: Also the webhook-id header.
                  examples:
                    - evt_1042
                  type: string
                timestamp:
                  format: date-time
                  type: string
                type:
                  enum:
                    - buyer.warned
                  type: string
              required:
                - id
                - type
                - timestamp
                - data
              type: object
        required: true
      responses:
        2XX:
          description: Received.
        "410":
          description: Disables the endpoint.
        default:
          description: The event is sent again later, and no sooner than `Retry-After`.
      summary: A buyer is one unpaid order from a cool-down, or is in one.
  chain_deposit.credited:
    post:
      operationId: onChainDepositCredited
      parameters:
        - description: The event's id, the same on every retry.
          in: header
          name: webhook-id
          required: true
          schema:
            type: string
        - description: When this attempt was sent, in Unix seconds.
          in: header
          name: webhook-timestamp
          required: true
          schema:
            type: string
        - description: "`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`. Two, separated by a space, after a rotation."
          in: header
          name: webhook-signature
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              properties:
                data:
                  $ref: "#/components/schemas/ChainDeposit"
                id:
                  description: Also the webhook-id header.
                  examples:
                    - evt_1042
                  type: string
                timestamp:
                  format: date-time
                  type: string
                type:
                  enum:
                    - chain_deposit.credited
                  type: string
              required:
                - id
                - type
                - timestamp
                - data
              type: object
        required: true
      responses:
        2XX:
          description: Received.
        "410":
          description: Disables the endpoint.
        default:
          description: The event is sent again later, and no sooner than `Retry-After`.
      summary: USDT arrived on a chain and was credited.
  chain_deposit.reversed:
    post:
      operationId: onChainDepositReversed
      parameters:
        - description: The event's id, the same on every retry.
          in: header
          name: webhook-id
          required: true
          schema:
            type: string
        - description: When this attempt was sent, in Unix seconds.
          in: header
          name: webhook-timestamp
          required: true
          schema:
            type: string
        - description: "`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`. Two, separated by a space, after a rotation."
          in: header
          name: webhook-signature
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              properties:
                data:
                  $ref: "#/components/schemas/ChainDeposit"
                id:
                  description: Also the webhook-id header.
                  examples:
                    - evt_1042
                  type: string
                timestamp:
                  format: date-time
                  type: string
                type:
                  enum:
                    - chain_deposit.reversed
                  type: string
              required:
                - id
                - type
                - timestamp
                - data
              type: object
        required: true
      responses:
        2XX:
          description: Received.
        "410":
          description: Disables the endpoint.
        default:
          description: The event is sent again later, and no sooner than `Retry-After`.
      summary: The chain took a deposit back. If its status is REVERSAL_SHORT, your funds did not cover it and you are frozen. If it is LP_DELIVERY, it was the USDT behind an LP leg, which the leg credits.
  claim.opened:
    post:
      operationId: onClaimOpened
      parameters:
        - description: The event's id, the same on every retry.
          in: header
          name: webhook-id
          required: true
          schema:
            type: string
        - description: When this attempt was sent, in Unix seconds.
          in: header
          name: webhook-timestamp
          required: true
          schema:
            type: string
        - description: "`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`. Two, separated by a space, after a rotation."
          in: header
          name: webhook-signature
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              properties:
                data:
                  $ref: "#/components/schemas/Case"
                id:
                  description: Also the webhook-id header.
                  examples:
                    - evt_1042
                  type: string
                timestamp:
                  format: date-time
                  type: string
                type:
                  enum:
                    - claim.opened
                  type: string
              required:
                - id
                - type
                - timestamp
                - data
              type: object
        required: true
      responses:
        2XX:
          description: Received.
        "410":
          description: Disables the endpoint.
        default:
          description: The event is sent again later, and no sooner than `Retry-After`.
      summary: A payment is claimed for a closed leg. The operator gets this too.
  claim.resolved:
    post:
      operationId: onClaimResolved
      parameters:
        - description: The event's id, the same on every retry.
          in: header
          name: webhook-id
          required: true
          schema:
            type: string
        - description: When this attempt was sent, in Unix seconds.
          in: header
          name: webhook-timestamp
          required: true
          schema:
            type: string
        - description: "`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`. Two, separated by a space, after a rotation."
          in: header
          name: webhook-signature
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              properties:
                data:
                  $ref: "#/components/schemas/Case"
                id:
                  description: Also the webhook-id header.
                  examples:
                    - evt_1042
                  type: string
                timestamp:
                  format: date-time
                  type: string
                type:
                  enum:
                    - claim.resolved
                  type: string
              required:
                - id
                - type
                - timestamp
                - data
              type: object
        required: true
      responses:
        2XX:
          description: Received.
        "410":
          description: Disables the endpoint.
        default:
          description: The event is sent again later, and no sooner than `Retry-After`.
      summary: A claim has ended. If it is SETTLED, its usdt has now moved. Each seller who paid has one of their own.
  claim.updated:
    post:
      operationId: onClaimUpdated
      parameters:
        - description: The event's id, the same on every retry.
          in: header
          name: webhook-id
          required: true
          schema:
            type: string
        - description: When this attempt was sent, in Unix seconds.
          in: header
          name: webhook-timestamp
          required: true
          schema:
            type: string
        - description: "`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`. Two, separated by a space, after a rotation."
          in: header
          name: webhook-signature
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              properties:
                data:
                  $ref: "#/components/schemas/Case"
                id:
                  description: Also the webhook-id header.
                  examples:
                    - evt_1042
                  type: string
                timestamp:
                  format: date-time
                  type: string
                type:
                  enum:
                    - claim.updated
                  type: string
              required:
                - id
                - type
                - timestamp
                - data
              type: object
        required: true
      responses:
        2XX:
          description: Received.
        "410":
          description: Disables the endpoint.
        default:
          description: The event is sent again later, and no sooner than `Retry-After`.
      summary: A claim has a new message or file, or its refund has changed.
  deposit_order.closed:
    post:
      operationId: onDepositOrderClosed
      parameters:
        - description: The event's id, the same on every retry.
          in: header
          name: webhook-id
          required: true
          schema:
            type: string
        - description: When this attempt was sent, in Unix seconds.
          in: header
          name: webhook-timestamp
          required: true
          schema:
            type: string
        - description: "`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`. Two, separated by a space, after a rotation."
          in: header
          name: webhook-signature
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              properties:
                data:
                  $ref: "#/components/schemas/DepositOrder"
                id:
                  description: Also the webhook-id header.
                  examples:
                    - evt_1042
                  type: string
                timestamp:
                  format: date-time
                  type: string
                type:
                  enum:
                    - deposit_order.closed
                  type: string
              required:
                - id
                - type
                - timestamp
                - data
              type: object
        required: true
      responses:
        2XX:
          description: Received.
        "410":
          description: Disables the endpoint.
        default:
          description: The event is sent again later, and no sooner than `Retry-After`.
      summary: The order has ended. Give the user what it says.
  deposit_order.created:
    post:
      operationId: onDepositOrderCreated
      parameters:
        - description: The event's id, the same on every retry.
          in: header
          name: webhook-id
          required: true
          schema:
            type: string
        - description: When this attempt was sent, in Unix seconds.
          in: header
          name: webhook-timestamp
          required: true
          schema:
            type: string
        - description: "`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`. Two, separated by a space, after a rotation."
          in: header
          name: webhook-signature
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              properties:
                data:
                  $ref: "#/components/schemas/DepositOrder"
                id:
                  description: Also the webhook-id header.
                  examples:
                    - evt_1042
                  type: string
                timestamp:
                  format: date-time
                  type: string
                type:
                  enum:
                    - deposit_order.created
                  type: string
              required:
                - id
                - type
                - timestamp
                - data
              type: object
        required: true
      responses:
        2XX:
          description: Received.
        "410":
          description: Disables the endpoint.
        default:
          description: The event is sent again later, and no sooner than `Retry-After`.
      summary: An order was placed and is not matched yet. One that is matched or fails at once has no such event.
  deposit_order.disputed:
    post:
      operationId: onDepositOrderDisputed
      parameters:
        - description: The event's id, the same on every retry.
          in: header
          name: webhook-id
          required: true
          schema:
            type: string
        - description: When this attempt was sent, in Unix seconds.
          in: header
          name: webhook-timestamp
          required: true
          schema:
            type: string
        - description: "`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`. Two, separated by a space, after a rotation."
          in: header
          name: webhook-signature
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              properties:
                data:
                  $ref: "#/components/schemas/DepositOrder"
                id:
                  description: Also the webhook-id header.
                  examples:
                    - evt_1042
                  type: string
                timestamp:
                  format: date-time
                  type: string
                type:
                  enum:
                    - deposit_order.disputed
                  type: string
              required:
                - id
                - type
                - timestamp
                - data
              type: object
        required: true
      responses:
        2XX:
          description: Received.
        "410":
          description: Disables the endpoint.
        default:
          description: The event is sent again later, and no sooner than `Retry-After`.
      summary: A leg is disputed, which keeps the order open until the ruling.
  deposit_order.expiring:
    post:
      operationId: onDepositOrderExpiring
      parameters:
        - description: The event's id, the same on every retry.
          in: header
          name: webhook-id
          required: true
          schema:
            type: string
        - description: When this attempt was sent, in Unix seconds.
          in: header
          name: webhook-timestamp
          required: true
          schema:
            type: string
        - description: "`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`. Two, separated by a space, after a rotation."
          in: header
          name: webhook-signature
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              properties:
                data:
                  $ref: "#/components/schemas/DepositOrder"
                id:
                  description: Also the webhook-id header.
                  examples:
                    - evt_1042
                  type: string
                timestamp:
                  format: date-time
                  type: string
                type:
                  enum:
                    - deposit_order.expiring
                  type: string
              required:
                - id
                - type
                - timestamp
                - data
              type: object
        required: true
      responses:
        2XX:
          description: Received.
        "410":
          description: Disables the endpoint.
        default:
          description: The event is sent again later, and no sooner than `Retry-After`.
      summary: Two minutes are left to transfer.
  deposit_order.matched:
    post:
      operationId: onDepositOrderMatched
      parameters:
        - description: The event's id, the same on every retry.
          in: header
          name: webhook-id
          required: true
          schema:
            type: string
        - description: When this attempt was sent, in Unix seconds.
          in: header
          name: webhook-timestamp
          required: true
          schema:
            type: string
        - description: "`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`. Two, separated by a space, after a rotation."
          in: header
          name: webhook-signature
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              properties:
                data:
                  $ref: "#/components/schemas/DepositOrder"
                id:
                  description: Also the webhook-id header.
                  examples:
                    - evt_1042
                  type: string
                timestamp:
                  format: date-time
                  type: string
                type:
                  enum:
                    - deposit_order.matched
                  type: string
              required:
                - id
                - type
                - timestamp
                - data
              type: object
        required: true
      responses:
        2XX:
          description: Received.
        "410":
          description: Disables the endpoint.
        default:
          description: The event is sent again later, and no sooner than `Retry-After`.
      summary: An order's legs cover its whole amount.
  deposit_order.started:
    post:
      operationId: onDepositOrderStarted
      parameters:
        - description: The event's id, the same on every retry.
          in: header
          name: webhook-id
          required: true
          schema:
            type: string
        - description: When this attempt was sent, in Unix seconds.
          in: header
          name: webhook-timestamp
          required: true
          schema:
            type: string
        - description: "`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`. Two, separated by a space, after a rotation."
          in: header
          name: webhook-signature
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              properties:
                data:
                  $ref: "#/components/schemas/DepositOrder"
                id:
                  description: Also the webhook-id header.
                  examples:
                    - evt_1042
                  type: string
                timestamp:
                  format: date-time
                  type: string
                type:
                  enum:
                    - deposit_order.started
                  type: string
              required:
                - id
                - type
                - timestamp
                - data
              type: object
        required: true
      responses:
        2XX:
          description: Received.
        "410":
          description: Disables the endpoint.
        default:
          description: The event is sent again later, and no sooner than `Retry-After`.
      summary: The buyer asked to see the accounts.
  deposit_order.updated:
    post:
      operationId: onDepositOrderUpdated
      parameters:
        - description: The event's id, the same on every retry.
          in: header
          name: webhook-id
          required: true
          schema:
            type: string
        - description: When this attempt was sent, in Unix seconds.
          in: header
          name: webhook-timestamp
          required: true
          schema:
            type: string
        - description: "`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`. Two, separated by a space, after a rotation."
          in: header
          name: webhook-signature
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              properties:
                data:
                  $ref: "#/components/schemas/DepositOrder"
                id:
                  description: Also the webhook-id header.
                  examples:
                    - evt_1042
                  type: string
                timestamp:
                  format: date-time
                  type: string
                type:
                  enum:
                    - deposit_order.updated
                  type: string
              required:
                - id
                - type
                - timestamp
                - data
              type: object
        required: true
      responses:
        2XX:
          description: Received.
        "410":
          description: Disables the endpoint.
        default:
          description: The event is sent again later, and no sooner than `Retry-After`.
      summary: Something else that the buyer sees has changed, such as a deadline or the liquidity provider's account.
  dispute.opened:
    post:
      operationId: onDisputeOpened
      parameters:
        - description: The event's id, the same on every retry.
          in: header
          name: webhook-id
          required: true
          schema:
            type: string
        - description: When this attempt was sent, in Unix seconds.
          in: header
          name: webhook-timestamp
          required: true
          schema:
            type: string
        - description: "`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`. Two, separated by a space, after a rotation."
          in: header
          name: webhook-signature
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              properties:
                data:
                  $ref: "#/components/schemas/Case"
                id:
                  description: Also the webhook-id header.
                  examples:
                    - evt_1042
                  type: string
                timestamp:
                  format: date-time
                  type: string
                type:
                  enum:
                    - dispute.opened
                  type: string
              required:
                - id
                - type
                - timestamp
                - data
              type: object
        required: true
      responses:
        2XX:
          description: Received.
        "410":
          description: Disables the endpoint.
        default:
          description: The event is sent again later, and no sooner than `Retry-After`.
      summary: A dispute was opened. The operator gets this too.
  dispute.resolved:
    post:
      operationId: onDisputeResolved
      parameters:
        - description: The event's id, the same on every retry.
          in: header
          name: webhook-id
          required: true
          schema:
            type: string
        - description: When this attempt was sent, in Unix seconds.
          in: header
          name: webhook-timestamp
          required: true
          schema:
            type: string
        - description: "`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`. Two, separated by a space, after a rotation."
          in: header
          name: webhook-signature
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              properties:
                data:
                  $ref: "#/components/schemas/Case"
                id:
                  description: Also the webhook-id header.
                  examples:
                    - evt_1042
                  type: string
                timestamp:
                  format: date-time
                  type: string
                type:
                  enum:
                    - dispute.resolved
                  type: string
              required:
                - id
                - type
                - timestamp
                - data
              type: object
        required: true
      responses:
        2XX:
          description: Received.
        "410":
          description: Disables the endpoint.
        default:
          description: The event is sent again later, and no sooner than `Retry-After`.
      summary: A dispute has ended.
  dispute.updated:
    post:
      operationId: onDisputeUpdated
      parameters:
        - description: The event's id, the same on every retry.
          in: header
          name: webhook-id
          required: true
          schema:
            type: string
        - description: When this attempt was sent, in Unix seconds.
          in: header
          name: webhook-timestamp
          required: true
          schema:
            type: string
        - description: "`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`. Two, separated by a space, after a rotation."
          in: header
          name: webhook-signature
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              properties:
                data:
                  $ref: "#/components/schemas/Case"
                id:
                  description: Also the webhook-id header.
                  examples:
                    - evt_1042
                  type: string
                timestamp:
                  format: date-time
                  type: string
                type:
                  enum:
                    - dispute.updated
                  type: string
              required:
                - id
                - type
                - timestamp
                - data
              type: object
        required: true
      responses:
        2XX:
          description: Received.
        "410":
          description: Disables the endpoint.
        default:
          description: The event is sent again later, and no sooner than `Retry-After`.
      summary: A dispute has a new message or file, or its refund has changed.
  fees.collected:
    post:
      operationId: onFeesCollected
      parameters:
        - description: The event's id, the same on every retry.
          in: header
          name: webhook-id
          required: true
          schema:
            type: string
        - description: When this attempt was sent, in Unix seconds.
          in: header
          name: webhook-timestamp
          required: true
          schema:
            type: string
        - description: "`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`. Two, separated by a space, after a rotation."
          in: header
          name: webhook-signature
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              properties:
                data:
                  $ref: "#/components/schemas/LedgerEntry"
                id:
                  description: Also the webhook-id header.
                  examples:
                    - evt_1042
                  type: string
                timestamp:
                  format: date-time
                  type: string
                type:
                  enum:
                    - fees.collected
                  type: string
              required:
                - id
                - type
                - timestamp
                - data
              type: object
        required: true
      responses:
        2XX:
          description: Received.
        "410":
          description: Disables the endpoint.
        default:
          description: The event is sent again later, and no sooner than `Retry-After`.
      summary: The operator collected fees into your balance.
  fraud_report.opened:
    post:
      operationId: onFraudReportOpened
      parameters:
        - description: The event's id, the same on every retry.
          in: header
          name: webhook-id
          required: true
          schema:
            type: string
        - description: When this attempt was sent, in Unix seconds.
          in: header
          name: webhook-timestamp
          required: true
          schema:
            type: string
        - description: "`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`. Two, separated by a space, after a rotation."
          in: header
          name: webhook-signature
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              properties:
                data:
                  $ref: "#/components/schemas/Case"
                id:
                  description: Also the webhook-id header.
                  examples:
                    - evt_1042
                  type: string
                timestamp:
                  format: date-time
                  type: string
                type:
                  enum:
                    - fraud_report.opened
                  type: string
              required:
                - id
                - type
                - timestamp
                - data
              type: object
        required: true
      responses:
        2XX:
          description: Received.
        "410":
          description: Disables the endpoint.
        default:
          description: The event is sent again later, and no sooner than `Retry-After`.
      summary: A paid leg is reported as fraud. Its buyer is blocked, and heldUsdt is held at the buyer's partner. The operator gets this too.
  fraud_report.resolved:
    post:
      operationId: onFraudReportResolved
      parameters:
        - description: The event's id, the same on every retry.
          in: header
          name: webhook-id
          required: true
          schema:
            type: string
        - description: When this attempt was sent, in Unix seconds.
          in: header
          name: webhook-timestamp
          required: true
          schema:
            type: string
        - description: "`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`. Two, separated by a space, after a rotation."
          in: header
          name: webhook-signature
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              properties:
                data:
                  $ref: "#/components/schemas/Case"
                id:
                  description: Also the webhook-id header.
                  examples:
                    - evt_1042
                  type: string
                timestamp:
                  format: date-time
                  type: string
                type:
                  enum:
                    - fraud_report.resolved
                  type: string
              required:
                - id
                - type
                - timestamp
                - data
              type: object
        required: true
      responses:
        2XX:
          description: Received.
        "410":
          description: Disables the endpoint.
        default:
          description: The event is sent again later, and no sooner than `Retry-After`.
      summary: A fraud report has ended. If it is RETURNED, the leg's USDT and its fee have now moved back.
  fraud_report.updated:
    post:
      operationId: onFraudReportUpdated
      parameters:
        - description: The event's id, the same on every retry.
          in: header
          name: webhook-id
          required: true
          schema:
            type: string
        - description: When this attempt was sent, in Unix seconds.
          in: header
          name: webhook-timestamp
          required: true
          schema:
            type: string
        - description: "`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`. Two, separated by a space, after a rotation."
          in: header
          name: webhook-signature
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              properties:
                data:
                  $ref: "#/components/schemas/Case"
                id:
                  description: Also the webhook-id header.
                  examples:
                    - evt_1042
                  type: string
                timestamp:
                  format: date-time
                  type: string
                type:
                  enum:
                    - fraud_report.updated
                  type: string
              required:
                - id
                - type
                - timestamp
                - data
              type: object
        required: true
      responses:
        2XX:
          description: Received.
        "410":
          description: Disables the endpoint.
        default:
          description: The event is sent again later, and no sooner than `Retry-After`.
      summary: A fraud report has a new message or file.
  leg.amount_noted:
    post:
      operationId: onLegAmountNoted
      parameters:
        - description: The event's id, the same on every retry.
          in: header
          name: webhook-id
          required: true
          schema:
            type: string
        - description: When this attempt was sent, in Unix seconds.
          in: header
          name: webhook-timestamp
          required: true
          schema:
            type: string
        - description: "`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`. Two, separated by a space, after a rotation."
          in: header
          name: webhook-signature
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              properties:
                data:
                  $ref: "#/components/schemas/Leg"
                id:
                  description: Also the webhook-id header.
                  examples:
                    - evt_1042
                  type: string
                timestamp:
                  format: date-time
                  type: string
                type:
                  enum:
                    - leg.amount_noted
                  type: string
              required:
                - id
                - type
                - timestamp
                - data
              type: object
        required: true
      responses:
        2XX:
          description: Received.
        "410":
          description: Disables the endpoint.
        default:
          description: The event is sent again later, and no sooner than `Retry-After`.
      summary: The bank shows a deposit in the payer's name, of another amount. It settles nothing.
  leg.cancelled:
    post:
      operationId: onLegCancelled
      parameters:
        - description: The event's id, the same on every retry.
          in: header
          name: webhook-id
          required: true
          schema:
            type: string
        - description: When this attempt was sent, in Unix seconds.
          in: header
          name: webhook-timestamp
          required: true
          schema:
            type: string
        - description: "`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`. Two, separated by a space, after a rotation."
          in: header
          name: webhook-signature
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              properties:
                data:
                  $ref: "#/components/schemas/Leg"
                id:
                  description: Also the webhook-id header.
                  examples:
                    - evt_1042
                  type: string
                timestamp:
                  format: date-time
                  type: string
                type:
                  enum:
                    - leg.cancelled
                  type: string
              required:
                - id
                - type
                - timestamp
                - data
              type: object
        required: true
      responses:
        2XX:
          description: Received.
        "410":
          description: Disables the endpoint.
        default:
          description: The event is sent again later, and no sooner than `Retry-After`.
      summary: A leg was cancelled.
  leg.check_by_hand:
    post:
      operationId: onLegCheckByHand
      parameters:
        - description: The event's id, the same on every retry.
          in: header
          name: webhook-id
          required: true
          schema:
            type: string
        - description: When this attempt was sent, in Unix seconds.
          in: header
          name: webhook-timestamp
          required: true
          schema:
            type: string
        - description: "`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`. Two, separated by a space, after a rotation."
          in: header
          name: webhook-signature
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              properties:
                data:
                  $ref: "#/components/schemas/Leg"
                id:
                  description: Also the webhook-id header.
                  examples:
                    - evt_1042
                  type: string
                timestamp:
                  format: date-time
                  type: string
                type:
                  enum:
                    - leg.check_by_hand
                  type: string
              required:
                - id
                - type
                - timestamp
                - data
              type: object
        required: true
      responses:
        2XX:
          description: Received.
        "410":
          description: Disables the endpoint.
        default:
          description: The event is sent again later, and no sooner than `Retry-After`.
      summary: The bank cannot be checked, or its deposit may be another card's, so the payee should confirm by hand.
  leg.created:
    post:
      operationId: onLegCreated
      parameters:
        - description: The event's id, the same on every retry.
          in: header
          name: webhook-id
          required: true
          schema:
            type: string
        - description: When this attempt was sent, in Unix seconds.
          in: header
          name: webhook-timestamp
          required: true
          schema:
            type: string
        - description: "`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`. Two, separated by a space, after a rotation."
          in: header
          name: webhook-signature
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              properties:
                data:
                  $ref: "#/components/schemas/Leg"
                id:
                  description: Also the webhook-id header.
                  examples:
                    - evt_1042
                  type: string
                timestamp:
                  format: date-time
                  type: string
                type:
                  enum:
                    - leg.created
                  type: string
              required:
                - id
                - type
                - timestamp
                - data
              type: object
        required: true
      responses:
        2XX:
          description: Received.
        "410":
          description: Disables the endpoint.
        default:
          description: The event is sent again later, and no sooner than `Retry-After`.
      summary: A buyer is to pay one of your sellers, or your own account.
  leg.disputed:
    post:
      operationId: onLegDisputed
      parameters:
        - description: The event's id, the same on every retry.
          in: header
          name: webhook-id
          required: true
          schema:
            type: string
        - description: When this attempt was sent, in Unix seconds.
          in: header
          name: webhook-timestamp
          required: true
          schema:
            type: string
        - description: "`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`. Two, separated by a space, after a rotation."
          in: header
          name: webhook-signature
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              properties:
                data:
                  $ref: "#/components/schemas/Leg"
                id:
                  description: Also the webhook-id header.
                  examples:
                    - evt_1042
                  type: string
                timestamp:
                  format: date-time
                  type: string
                type:
                  enum:
                    - leg.disputed
                  type: string
              required:
                - id
                - type
                - timestamp
                - data
              type: object
        required: true
      responses:
        2XX:
          description: Received.
        "410":
          description: Disables the endpoint.
        default:
          description: The event is sent again later, and no sooner than `Retry-After`.
      summary: A leg is disputed.
  leg.expiring:
    post:
      operationId: onLegExpiring
      parameters:
        - description: The event's id, the same on every retry.
          in: header
          name: webhook-id
          required: true
          schema:
            type: string
        - description: When this attempt was sent, in Unix seconds.
          in: header
          name: webhook-timestamp
          required: true
          schema:
            type: string
        - description: "`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`. Two, separated by a space, after a rotation."
          in: header
          name: webhook-signature
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              properties:
                data:
                  $ref: "#/components/schemas/Leg"
                id:
                  description: Also the webhook-id header.
                  examples:
                    - evt_1042
                  type: string
                timestamp:
                  format: date-time
                  type: string
                type:
                  enum:
                    - leg.expiring
                  type: string
              required:
                - id
                - type
                - timestamp
                - data
              type: object
        required: true
      responses:
        2XX:
          description: Received.
        "410":
          description: Disables the endpoint.
        default:
          description: The event is sent again later, and no sooner than `Retry-After`.
      summary: Two minutes are left for the buyer to pay your seller.
  leg.extended:
    post:
      operationId: onLegExtended
      parameters:
        - description: The event's id, the same on every retry.
          in: header
          name: webhook-id
          required: true
          schema:
            type: string
        - description: When this attempt was sent, in Unix seconds.
          in: header
          name: webhook-timestamp
          required: true
          schema:
            type: string
        - description: "`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`. Two, separated by a space, after a rotation."
          in: header
          name: webhook-signature
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              properties:
                data:
                  $ref: "#/components/schemas/Leg"
                id:
                  description: Also the webhook-id header.
                  examples:
                    - evt_1042
                  type: string
                timestamp:
                  format: date-time
                  type: string
                type:
                  enum:
                    - leg.extended
                  type: string
              required:
                - id
                - type
                - timestamp
                - data
              type: object
        required: true
      responses:
        2XX:
          description: Received.
        "410":
          description: Disables the endpoint.
        default:
          description: The event is sent again later, and no sooner than `Retry-After`.
      summary: The buyer took more time to pay. See transferDueAt.
  leg.failed:
    post:
      operationId: onLegFailed
      parameters:
        - description: The event's id, the same on every retry.
          in: header
          name: webhook-id
          required: true
          schema:
            type: string
        - description: When this attempt was sent, in Unix seconds.
          in: header
          name: webhook-timestamp
          required: true
          schema:
            type: string
        - description: "`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`. Two, separated by a space, after a rotation."
          in: header
          name: webhook-signature
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              properties:
                data:
                  $ref: "#/components/schemas/Leg"
                id:
                  description: Also the webhook-id header.
                  examples:
                    - evt_1042
                  type: string
                timestamp:
                  format: date-time
                  type: string
                type:
                  enum:
                    - leg.failed
                  type: string
              required:
                - id
                - type
                - timestamp
                - data
              type: object
        required: true
      responses:
        2XX:
          description: Received.
        "410":
          description: Disables the endpoint.
        default:
          description: The event is sent again later, and no sooner than `Retry-After`.
      summary: A leg ran out of time.
  leg.reminder:
    post:
      operationId: onLegReminder
      parameters:
        - description: The event's id, the same on every retry.
          in: header
          name: webhook-id
          required: true
          schema:
            type: string
        - description: When this attempt was sent, in Unix seconds.
          in: header
          name: webhook-timestamp
          required: true
          schema:
            type: string
        - description: "`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`. Two, separated by a space, after a rotation."
          in: header
          name: webhook-signature
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              properties:
                data:
                  $ref: "#/components/schemas/Leg"
                id:
                  description: Also the webhook-id header.
                  examples:
                    - evt_1042
                  type: string
                timestamp:
                  format: date-time
                  type: string
                type:
                  enum:
                    - leg.reminder
                  type: string
              required:
                - id
                - type
                - timestamp
                - data
              type: object
        required: true
      responses:
        2XX:
          description: Received.
        "410":
          description: Disables the endpoint.
        default:
          description: The event is sent again later, and no sooner than `Retry-After`.
      summary: Half of the payee's time to confirm has passed.
  leg.reported:
    post:
      operationId: onLegReported
      parameters:
        - description: The event's id, the same on every retry.
          in: header
          name: webhook-id
          required: true
          schema:
            type: string
        - description: When this attempt was sent, in Unix seconds.
          in: header
          name: webhook-timestamp
          required: true
          schema:
            type: string
        - description: "`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`. Two, separated by a space, after a rotation."
          in: header
          name: webhook-signature
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              properties:
                data:
                  $ref: "#/components/schemas/Leg"
                id:
                  description: Also the webhook-id header.
                  examples:
                    - evt_1042
                  type: string
                timestamp:
                  format: date-time
                  type: string
                type:
                  enum:
                    - leg.reported
                  type: string
              required:
                - id
                - type
                - timestamp
                - data
              type: object
        required: true
      responses:
        2XX:
          description: Received.
        "410":
          description: Disables the endpoint.
        default:
          description: The event is sent again later, and no sooner than `Retry-After`.
      summary: The buyer says that the won is sent.
  leg.settled:
    post:
      operationId: onLegSettled
      parameters:
        - description: The event's id, the same on every retry.
          in: header
          name: webhook-id
          required: true
          schema:
            type: string
        - description: When this attempt was sent, in Unix seconds.
          in: header
          name: webhook-timestamp
          required: true
          schema:
            type: string
        - description: "`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`. Two, separated by a space, after a rotation."
          in: header
          name: webhook-signature
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              properties:
                data:
                  $ref: "#/components/schemas/Leg"
                id:
                  description: Also the webhook-id header.
                  examples:
                    - evt_1042
                  type: string
                timestamp:
                  format: date-time
                  type: string
                type:
                  enum:
                    - leg.settled
                  type: string
              required:
                - id
                - type
                - timestamp
                - data
              type: object
        required: true
      responses:
        2XX:
          description: Received.
        "410":
          description: Disables the endpoint.
        default:
          description: The event is sent again later, and no sooner than `Retry-After`.
      summary: The won has arrived and the USDT has moved.
  matching_link.closed:
    post:
      operationId: onMatchingLinkClosed
      parameters:
        - description: The event's id, the same on every retry.
          in: header
          name: webhook-id
          required: true
          schema:
            type: string
        - description: When this attempt was sent, in Unix seconds.
          in: header
          name: webhook-timestamp
          required: true
          schema:
            type: string
        - description: "`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`. Two, separated by a space, after a rotation."
          in: header
          name: webhook-signature
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              properties:
                data:
                  $ref: "#/components/schemas/Link"
                id:
                  description: Also the webhook-id header.
                  examples:
                    - evt_1042
                  type: string
                timestamp:
                  format: date-time
                  type: string
                type:
                  enum:
                    - matching_link.closed
                  type: string
              required:
                - id
                - type
                - timestamp
                - data
              type: object
        required: true
      responses:
        2XX:
          description: Received.
        "410":
          description: Disables the endpoint.
        default:
          description: The event is sent again later, and no sooner than `Retry-After`.
      summary: A link was used, expired or was cancelled.
  member.account_changed:
    post:
      operationId: onMemberAccountChanged
      parameters:
        - description: The event's id, the same on every retry.
          in: header
          name: webhook-id
          required: true
          schema:
            type: string
        - description: When this attempt was sent, in Unix seconds.
          in: header
          name: webhook-timestamp
          required: true
          schema:
            type: string
        - description: "`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`. Two, separated by a space, after a rotation."
          in: header
          name: webhook-signature
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              properties:
                data:
                  $ref: "#/components/schemas/AccountChange"
                id:
                  description: Also the webhook-id header.
                  examples:
                    - evt_1042
                  type: string
                timestamp:
                  format: date-time
                  type: string
                type:
                  enum:
                    - member.account_changed
                  type: string
              required:
                - id
                - type
                - timestamp
                - data
              type: object
        required: true
      responses:
        2XX:
          description: Received.
        "410":
          description: Disables the endpoint.
        default:
          description: The event is sent again later, and no sooner than `Retry-After`.
      summary: A seller's account, or the name on it, was changed. If you did not ask for that, a key of yours is stolen.
  member.bank_connected:
    post:
      operationId: onMemberBankConnected
      parameters:
        - description: The event's id, the same on every retry.
          in: header
          name: webhook-id
          required: true
          schema:
            type: string
        - description: When this attempt was sent, in Unix seconds.
          in: header
          name: webhook-timestamp
          required: true
          schema:
            type: string
        - description: "`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`. Two, separated by a space, after a rotation."
          in: header
          name: webhook-signature
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              properties:
                data:
                  $ref: "#/components/schemas/Member"
                id:
                  description: Also the webhook-id header.
                  examples:
                    - evt_1042
                  type: string
                timestamp:
                  format: date-time
                  type: string
                type:
                  enum:
                    - member.bank_connected
                  type: string
              required:
                - id
                - type
                - timestamp
                - data
              type: object
        required: true
      responses:
        2XX:
          description: Received.
        "410":
          description: Disables the endpoint.
        default:
          description: The event is sent again later, and no sooner than `Retry-After`.
      summary: A seller's account is now checked automatically.
  member.bank_disconnected:
    post:
      operationId: onMemberBankDisconnected
      parameters:
        - description: The event's id, the same on every retry.
          in: header
          name: webhook-id
          required: true
          schema:
            type: string
        - description: When this attempt was sent, in Unix seconds.
          in: header
          name: webhook-timestamp
          required: true
          schema:
            type: string
        - description: "`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`. Two, separated by a space, after a rotation."
          in: header
          name: webhook-signature
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              properties:
                data:
                  $ref: "#/components/schemas/Member"
                id:
                  description: Also the webhook-id header.
                  examples:
                    - evt_1042
                  type: string
                timestamp:
                  format: date-time
                  type: string
                type:
                  enum:
                    - member.bank_disconnected
                  type: string
              required:
                - id
                - type
                - timestamp
                - data
              type: object
        required: true
      responses:
        2XX:
          description: Received.
        "410":
          description: Disables the endpoint.
        default:
          description: The event is sent again later, and no sooner than `Retry-After`.
      summary: A seller went back to confirming by hand.
  member.bank_login_failed:
    post:
      operationId: onMemberBankLoginFailed
      parameters:
        - description: The event's id, the same on every retry.
          in: header
          name: webhook-id
          required: true
          schema:
            type: string
        - description: When this attempt was sent, in Unix seconds.
          in: header
          name: webhook-timestamp
          required: true
          schema:
            type: string
        - description: "`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`. Two, separated by a space, after a rotation."
          in: header
          name: webhook-signature
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              properties:
                data:
                  $ref: "#/components/schemas/Member"
                id:
                  description: Also the webhook-id header.
                  examples:
                    - evt_1042
                  type: string
                timestamp:
                  format: date-time
                  type: string
                type:
                  enum:
                    - member.bank_login_failed
                  type: string
              required:
                - id
                - type
                - timestamp
                - data
              type: object
        required: true
      responses:
        2XX:
          description: Received.
        "410":
          description: Disables the endpoint.
        default:
          description: The event is sent again later, and no sooner than `Retry-After`.
      summary: The bank refused a seller's login or account, or CODEF lost the connection. It is not tried again. The seller confirms by hand until they connect anew.
  member.closed:
    post:
      operationId: onMemberClosed
      parameters:
        - description: The event's id, the same on every retry.
          in: header
          name: webhook-id
          required: true
          schema:
            type: string
        - description: When this attempt was sent, in Unix seconds.
          in: header
          name: webhook-timestamp
          required: true
          schema:
            type: string
        - description: "`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`. Two, separated by a space, after a rotation."
          in: header
          name: webhook-signature
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              properties:
                data:
                  $ref: "#/components/schemas/Member"
                id:
                  description: Also the webhook-id header.
                  examples:
                    - evt_1042
                  type: string
                timestamp:
                  format: date-time
                  type: string
                type:
                  enum:
                    - member.closed
                  type: string
              required:
                - id
                - type
                - timestamp
                - data
              type: object
        required: true
      responses:
        2XX:
          description: Received.
        "410":
          description: Disables the endpoint.
        default:
          description: The event is sent again later, and no sooner than `Retry-After`.
      summary: A seller was closed. The bank connection and the chat are gone.
  member.notices_refused:
    post:
      operationId: onMemberNoticesRefused
      parameters:
        - description: The event's id, the same on every retry.
          in: header
          name: webhook-id
          required: true
          schema:
            type: string
        - description: When this attempt was sent, in Unix seconds.
          in: header
          name: webhook-timestamp
          required: true
          schema:
            type: string
        - description: "`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`. Two, separated by a space, after a rotation."
          in: header
          name: webhook-signature
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              properties:
                data:
                  $ref: "#/components/schemas/Member"
                id:
                  description: Also the webhook-id header.
                  examples:
                    - evt_1042
                  type: string
                timestamp:
                  format: date-time
                  type: string
                type:
                  enum:
                    - member.notices_refused
                  type: string
              required:
                - id
                - type
                - timestamp
                - data
              type: object
        required: true
      responses:
        2XX:
          description: Received.
        "410":
          description: Disables the endpoint.
        default:
          description: The event is sent again later, and no sooner than `Retry-After`.
      summary: Telegram refuses a seller's notices. The seller can link a chat from their page.
  member.paused:
    post:
      operationId: onMemberPaused
      parameters:
        - description: The event's id, the same on every retry.
          in: header
          name: webhook-id
          required: true
          schema:
            type: string
        - description: When this attempt was sent, in Unix seconds.
          in: header
          name: webhook-timestamp
          required: true
          schema:
            type: string
        - description: "`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`. Two, separated by a space, after a rotation."
          in: header
          name: webhook-signature
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              properties:
                data:
                  $ref: "#/components/schemas/Member"
                id:
                  description: Also the webhook-id header.
                  examples:
                    - evt_1042
                  type: string
                timestamp:
                  format: date-time
                  type: string
                type:
                  enum:
                    - member.paused
                  type: string
              required:
                - id
                - type
                - timestamp
                - data
              type: object
        required: true
      responses:
        2XX:
          description: Received.
        "410":
          description: Disables the endpoint.
        default:
          description: The event is sent again later, and no sooner than `Retry-After`.
      summary: A seller was paused, and gets no new legs.
  member.resumed:
    post:
      operationId: onMemberResumed
      parameters:
        - description: The event's id, the same on every retry.
          in: header
          name: webhook-id
          required: true
          schema:
            type: string
        - description: When this attempt was sent, in Unix seconds.
          in: header
          name: webhook-timestamp
          required: true
          schema:
            type: string
        - description: "`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`. Two, separated by a space, after a rotation."
          in: header
          name: webhook-signature
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              properties:
                data:
                  $ref: "#/components/schemas/Member"
                id:
                  description: Also the webhook-id header.
                  examples:
                    - evt_1042
                  type: string
                timestamp:
                  format: date-time
                  type: string
                type:
                  enum:
                    - member.resumed
                  type: string
              required:
                - id
                - type
                - timestamp
                - data
              type: object
        required: true
      responses:
        2XX:
          description: Received.
        "410":
          description: Disables the endpoint.
        default:
          description: The event is sent again later, and no sooner than `Retry-After`.
      summary: A seller is selling again.
  member.telegram_linked:
    post:
      operationId: onMemberTelegramLinked
      parameters:
        - description: The event's id, the same on every retry.
          in: header
          name: webhook-id
          required: true
          schema:
            type: string
        - description: When this attempt was sent, in Unix seconds.
          in: header
          name: webhook-timestamp
          required: true
          schema:
            type: string
        - description: "`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`. Two, separated by a space, after a rotation."
          in: header
          name: webhook-signature
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              properties:
                data:
                  $ref: "#/components/schemas/Member"
                id:
                  description: Also the webhook-id header.
                  examples:
                    - evt_1042
                  type: string
                timestamp:
                  format: date-time
                  type: string
                type:
                  enum:
                    - member.telegram_linked
                  type: string
              required:
                - id
                - type
                - timestamp
                - data
              type: object
        required: true
      responses:
        2XX:
          description: Received.
        "410":
          description: Disables the endpoint.
        default:
          description: The event is sent again later, and no sooner than `Retry-After`.
      summary: A seller linked a Telegram chat from their page.
  member.telegram_unlinked:
    post:
      operationId: onMemberTelegramUnlinked
      parameters:
        - description: The event's id, the same on every retry.
          in: header
          name: webhook-id
          required: true
          schema:
            type: string
        - description: When this attempt was sent, in Unix seconds.
          in: header
          name: webhook-timestamp
          required: true
          schema:
            type: string
        - description: "`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`. Two, separated by a space, after a rotation."
          in: header
          name: webhook-signature
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              properties:
                data:
                  $ref: "#/components/schemas/Member"
                id:
                  description: Also the webhook-id header.
                  examples:
                    - evt_1042
                  type: string
                timestamp:
                  format: date-time
                  type: string
                type:
                  enum:
                    - member.telegram_unlinked
                  type: string
              required:
                - id
                - type
                - timestamp
                - data
              type: object
        required: true
      responses:
        2XX:
          description: Received.
        "410":
          description: Disables the endpoint.
        default:
          description: The event is sent again later, and no sooner than `Retry-After`.
      summary: A seller turned their Telegram notices off.
  partner.frozen:
    post:
      operationId: onPartnerFrozen
      parameters:
        - description: The event's id, the same on every retry.
          in: header
          name: webhook-id
          required: true
          schema:
            type: string
        - description: When this attempt was sent, in Unix seconds.
          in: header
          name: webhook-timestamp
          required: true
          schema:
            type: string
        - description: "`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`. Two, separated by a space, after a rotation."
          in: header
          name: webhook-signature
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              properties:
                data:
                  $ref: "#/components/schemas/Partner"
                id:
                  description: Also the webhook-id header.
                  examples:
                    - evt_1042
                  type: string
                timestamp:
                  format: date-time
                  type: string
                type:
                  enum:
                    - partner.frozen
                  type: string
              required:
                - id
                - type
                - timestamp
                - data
              type: object
        required: true
      responses:
        2XX:
          description: Received.
        "410":
          description: Disables the endpoint.
        default:
          description: The event is sent again later, and no sooner than `Retry-After`.
      summary: The operator, or a request of your own, froze you.
  partner.unfrozen:
    post:
      operationId: onPartnerUnfrozen
      parameters:
        - description: The event's id, the same on every retry.
          in: header
          name: webhook-id
          required: true
          schema:
            type: string
        - description: When this attempt was sent, in Unix seconds.
          in: header
          name: webhook-timestamp
          required: true
          schema:
            type: string
        - description: "`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`. Two, separated by a space, after a rotation."
          in: header
          name: webhook-signature
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              properties:
                data:
                  $ref: "#/components/schemas/Partner"
                id:
                  description: Also the webhook-id header.
                  examples:
                    - evt_1042
                  type: string
                timestamp:
                  format: date-time
                  type: string
                type:
                  enum:
                    - partner.unfrozen
                  type: string
              required:
                - id
                - type
                - timestamp
                - data
              type: object
        required: true
      responses:
        2XX:
          description: Received.
        "410":
          description: Disables the endpoint.
        default:
          description: The event is sent again later, and no sooner than `Retry-After`.
      summary: The operator lifted the freeze.
  trusted_address.approved:
    post:
      operationId: onTrustedAddressApproved
      parameters:
        - description: The event's id, the same on every retry.
          in: header
          name: webhook-id
          required: true
          schema:
            type: string
        - description: When this attempt was sent, in Unix seconds.
          in: header
          name: webhook-timestamp
          required: true
          schema:
            type: string
        - description: "`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`. Two, separated by a space, after a rotation."
          in: header
          name: webhook-signature
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              properties:
                data:
                  $ref: "#/components/schemas/TrustedAddress"
                id:
                  description: Also the webhook-id header.
                  examples:
                    - evt_1042
                  type: string
                timestamp:
                  format: date-time
                  type: string
                type:
                  enum:
                    - trusted_address.approved
                  type: string
              required:
                - id
                - type
                - timestamp
                - data
              type: object
        required: true
      responses:
        2XX:
          description: Received.
        "410":
          description: Disables the endpoint.
        default:
          description: The event is sent again later, and no sooner than `Retry-After`.
      summary: The operator approved a listed address.
  trusted_address.listed:
    post:
      operationId: onTrustedAddressListed
      parameters:
        - description: The event's id, the same on every retry.
          in: header
          name: webhook-id
          required: true
          schema:
            type: string
        - description: When this attempt was sent, in Unix seconds.
          in: header
          name: webhook-timestamp
          required: true
          schema:
            type: string
        - description: "`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`. Two, separated by a space, after a rotation."
          in: header
          name: webhook-signature
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              properties:
                data:
                  $ref: "#/components/schemas/TrustedAddress"
                id:
                  description: Also the webhook-id header.
                  examples:
                    - evt_1042
                  type: string
                timestamp:
                  format: date-time
                  type: string
                type:
                  enum:
                    - trusted_address.listed
                  type: string
              required:
                - id
                - type
                - timestamp
                - data
              type: object
        required: true
      responses:
        2XX:
          description: Received.
        "410":
          description: Disables the endpoint.
        default:
          description: The event is sent again later, and no sooner than `Retry-After`.
      summary: An address was listed. If you did not list it, remove it and revoke your keys.
  trusted_address.removed:
    post:
      operationId: onTrustedAddressRemoved
      parameters:
        - description: The event's id, the same on every retry.
          in: header
          name: webhook-id
          required: true
          schema:
            type: string
        - description: When this attempt was sent, in Unix seconds.
          in: header
          name: webhook-timestamp
          required: true
          schema:
            type: string
        - description: "`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`. Two, separated by a space, after a rotation."
          in: header
          name: webhook-signature
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              properties:
                data:
                  $ref: "#/components/schemas/TrustedAddress"
                id:
                  description: Also the webhook-id header.
                  examples:
                    - evt_1042
                  type: string
                timestamp:
                  format: date-time
                  type: string
                type:
                  enum:
                    - trusted_address.removed
                  type: string
              required:
                - id
                - type
                - timestamp
                - data
              type: object
        required: true
      responses:
        2XX:
          description: Received.
        "410":
          description: Disables the endpoint.
        default:
          description: The event is sent again later, and no sooner than `Retry-After`.
      summary: A listed address was removed or rejected, or was not approved in time.
  webhook.test:
    post:
      operationId: onWebhookTest
      parameters:
        - description: The event's id, the same on every retry.
          in: header
          name: webhook-id
          required: true
          schema:
            type: string
        - description: When this attempt was sent, in Unix seconds.
          in: header
          name: webhook-timestamp
          required: true
          schema:
            type: string
        - description: "`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`. Two, separated by a space, after a rotation."
          in: header
          name: webhook-signature
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              properties:
                data:
                  $ref: "#/components/schemas/WebhookTest"
                id:
                  description: Also the webhook-id header.
                  examples:
                    - evt_1042
                  type: string
                timestamp:
                  format: date-time
                  type: string
                type:
                  enum:
                    - webhook.test
                  type: string
              required:
                - id
                - type
                - timestamp
                - data
              type: object
        required: true
      responses:
        2XX:
          description: Received.
        "410":
          description: Disables the endpoint.
        default:
          description: The event is sent again later, and no sooner than `Retry-After`.
      summary: You asked for a test. Only the endpoint that it names is sent this.
  withdraw_order.closed:
    post:
      operationId: onWithdrawOrderClosed
      parameters:
        - description: The event's id, the same on every retry.
          in: header
          name: webhook-id
          required: true
          schema:
            type: string
        - description: When this attempt was sent, in Unix seconds.
          in: header
          name: webhook-timestamp
          required: true
          schema:
            type: string
        - description: "`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`. Two, separated by a space, after a rotation."
          in: header
          name: webhook-signature
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              properties:
                data:
                  $ref: "#/components/schemas/WithdrawOrder"
                id:
                  description: Also the webhook-id header.
                  examples:
                    - evt_1042
                  type: string
                timestamp:
                  format: date-time
                  type: string
                type:
                  enum:
                    - withdraw_order.closed
                  type: string
              required:
                - id
                - type
                - timestamp
                - data
              type: object
        required: true
      responses:
        2XX:
          description: Received.
        "410":
          description: Disables the endpoint.
        default:
          description: The event is sent again later, and no sooner than `Retry-After`.
      summary: An order has ended and holds nothing.
  withdraw_order.created:
    post:
      operationId: onWithdrawOrderCreated
      parameters:
        - description: The event's id, the same on every retry.
          in: header
          name: webhook-id
          required: true
          schema:
            type: string
        - description: When this attempt was sent, in Unix seconds.
          in: header
          name: webhook-timestamp
          required: true
          schema:
            type: string
        - description: "`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`. Two, separated by a space, after a rotation."
          in: header
          name: webhook-signature
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              properties:
                data:
                  $ref: "#/components/schemas/WithdrawOrder"
                id:
                  description: Also the webhook-id header.
                  examples:
                    - evt_1042
                  type: string
                timestamp:
                  format: date-time
                  type: string
                type:
                  enum:
                    - withdraw_order.created
                  type: string
              required:
                - id
                - type
                - timestamp
                - data
              type: object
        required: true
      responses:
        2XX:
          description: Received.
        "410":
          description: Disables the endpoint.
        default:
          description: The event is sent again later, and no sooner than `Retry-After`.
      summary: A seller placed an order.
  withdraw_order.repriced:
    post:
      operationId: onWithdrawOrderRepriced
      parameters:
        - description: The event's id, the same on every retry.
          in: header
          name: webhook-id
          required: true
          schema:
            type: string
        - description: When this attempt was sent, in Unix seconds.
          in: header
          name: webhook-timestamp
          required: true
          schema:
            type: string
        - description: "`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`. Two, separated by a space, after a rotation."
          in: header
          name: webhook-signature
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              properties:
                data:
                  $ref: "#/components/schemas/WithdrawOrder"
                id:
                  description: Also the webhook-id header.
                  examples:
                    - evt_1042
                  type: string
                timestamp:
                  format: date-time
                  type: string
                type:
                  enum:
                    - withdraw_order.repriced
                  type: string
              required:
                - id
                - type
                - timestamp
                - data
              type: object
        required: true
      responses:
        2XX:
          description: Received.
        "410":
          description: Disables the endpoint.
        default:
          description: The event is sent again later, and no sooner than `Retry-After`.
      summary: An order took the current rate, or is waiting for the funds to.
  withdraw_order.updated:
    post:
      operationId: onWithdrawOrderUpdated
      parameters:
        - description: The event's id, the same on every retry.
          in: header
          name: webhook-id
          required: true
          schema:
            type: string
        - description: When this attempt was sent, in Unix seconds.
          in: header
          name: webhook-timestamp
          required: true
          schema:
            type: string
        - description: "`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`. Two, separated by a space, after a rotation."
          in: header
          name: webhook-signature
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              properties:
                data:
                  $ref: "#/components/schemas/WithdrawOrder"
                id:
                  description: Also the webhook-id header.
                  examples:
                    - evt_1042
                  type: string
                timestamp:
                  format: date-time
                  type: string
                type:
                  enum:
                    - withdraw_order.updated
                  type: string
              required:
                - id
                - type
                - timestamp
                - data
              type: object
        required: true
      responses:
        2XX:
          description: Received.
        "410":
          description: Disables the endpoint.
        default:
          description: The event is sent again later, and no sooner than `Retry-After`.
      summary: An order was reserved, its reservation ended, or it was cancelled with legs still live.
  withdrawal.confirmed:
    post:
      operationId: onWithdrawalConfirmed
      parameters:
        - description: The event's id, the same on every retry.
          in: header
          name: webhook-id
          required: true
          schema:
            type: string
        - description: When this attempt was sent, in Unix seconds.
          in: header
          name: webhook-timestamp
          required: true
          schema:
            type: string
        - description: "`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`. Two, separated by a space, after a rotation."
          in: header
          name: webhook-signature
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              properties:
                data:
                  $ref: "#/components/schemas/Withdrawal"
                id:
                  description: Also the webhook-id header.
                  examples:
                    - evt_1042
                  type: string
                timestamp:
                  format: date-time
                  type: string
                type:
                  enum:
                    - withdrawal.confirmed
                  type: string
              required:
                - id
                - type
                - timestamp
                - data
              type: object
        required: true
      responses:
        2XX:
          description: Received.
        "410":
          description: Disables the endpoint.
        default:
          description: The event is sent again later, and no sooner than `Retry-After`.
      summary: A withdrawal is on the chain, and its amount and fee are debited.
  withdrawal.failed:
    post:
      operationId: onWithdrawalFailed
      parameters:
        - description: The event's id, the same on every retry.
          in: header
          name: webhook-id
          required: true
          schema:
            type: string
        - description: When this attempt was sent, in Unix seconds.
          in: header
          name: webhook-timestamp
          required: true
          schema:
            type: string
        - description: "`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`. Two, separated by a space, after a rotation."
          in: header
          name: webhook-signature
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              properties:
                data:
                  $ref: "#/components/schemas/Withdrawal"
                id:
                  description: Also the webhook-id header.
                  examples:
                    - evt_1042
                  type: string
                timestamp:
                  format: date-time
                  type: string
                type:
                  enum:
                    - withdrawal.failed
                  type: string
              required:
                - id
                - type
                - timestamp
                - data
              type: object
        required: true
      responses:
        2XX:
          description: Received.
        "410":
          description: Disables the endpoint.
        default:
          description: The event is sent again later, and no sooner than `Retry-After`.
      summary: A withdrawal was not sent, and its hold is freed.
  withdrawal.requested:
    post:
      operationId: onWithdrawalRequested
      parameters:
        - description: The event's id, the same on every retry.
          in: header
          name: webhook-id
          required: true
          schema:
            type: string
        - description: When this attempt was sent, in Unix seconds.
          in: header
          name: webhook-timestamp
          required: true
          schema:
            type: string
        - description: "`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`. Two, separated by a space, after a rotation."
          in: header
          name: webhook-signature
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              properties:
                data:
                  $ref: "#/components/schemas/Withdrawal"
                id:
                  description: Also the webhook-id header.
                  examples:
                    - evt_1042
                  type: string
                timestamp:
                  format: date-time
                  type: string
                type:
                  enum:
                    - withdrawal.requested
                  type: string
              required:
                - id
                - type
                - timestamp
                - data
              type: object
        required: true
      responses:
        2XX:
          description: Received.
        "410":
          description: Disables the endpoint.
        default:
          description: The event is sent again later, and no sooner than `Retry-After`.
      summary: A withdrawal to a chain was accepted, and its amount and fee are held.
  withdrawal.updated:
    post:
      operationId: onWithdrawalUpdated
      parameters:
        - description: The event's id, the same on every retry.
          in: header
          name: webhook-id
          required: true
          schema:
            type: string
        - description: When this attempt was sent, in Unix seconds.
          in: header
          name: webhook-timestamp
          required: true
          schema:
            type: string
        - description: "`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`. Two, separated by a space, after a rotation."
          in: header
          name: webhook-signature
          required: true
          schema:
            type: string
      requestBody:
        content:
          application/json:
            schema:
              properties:
                data:
                  $ref: "#/components/schemas/Withdrawal"
                id:
                  description: Also the webhook-id header.
                  examples:
                    - evt_1042
                  type: string
                timestamp:
                  format: date-time
                  type: string
                type:
                  enum:
                    - withdrawal.updated
                  type: string
              required:
                - id
                - type
                - timestamp
                - data
              type: object
        required: true
      responses:
        2XX:
          description: Received.
        "410":
          description: Disables the endpoint.
        default:
          description: The event is sent again later, and no sooner than `Retry-After`.
      summary: A withdrawal was sent to review, was approved, or was taken by an operator to pay.
