[Accrual, Addon, Arrears, Asset, Audit, Bailout, Benchmark, Bonus, Brand, Bundle, Buyback, Buyout, Cartel,
 Cashflow, Churn, Clawback, Copay, Coupon, Debit, Deficit, Dividend, Downsize, Equity, Escrow, Fiscal,
 Flipchart, Float, Franchise, Freemium, Gouge, Gross, Haggle, Headcount, Hedge, Invoice, Jargon, Jingle,
 Kickback, Lanyard, Layoff, Lease, Ledger, Leverage, Levy, Lien, Lobby, Logo, Loophole, Lowball, Margin,
 Markup, Memo, Merger, Metric, Monetize, Mortgage, Netgain, Offshore, Onboard, Outsource, Overdraft, Overhead,
 Paywall, Perk, Pivot, Popup, Premium, Prospectus, Proxy, Quota, Rebate, Rebrand, Refi, Remit, Retainer,
 Rollout, Royalty, Shill, Skim, Slogan, Smallprint, Spinoff, Spreadsheet, Subprime, Surcharge, Synergy,
 Tariff, Tender, Tranche, Turnover, Uplift, Upsell, Upsize, Vendor, Venture, Voucher, Waiver, Webinar,
 Writeoff, Yield]
