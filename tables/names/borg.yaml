[Eight of Eight, Eight of Fourteen, Eight of Twenty, Eleven of Fifteen, Eleven of Forty, Fifteen of Thirty,
 Fifth of Fourteen, First of Eight, Five of Eight, Five of Seven, Five of Sixteen, Four of Eleven,
 Four of Fifteen, Four of Six, Fourteen of Eighteen, Fourth of Ten, Nine of Sixteen, Nine of Ten,
 Nine of Thirty, Ninth of Eleven, One of Eleven, One of Forty, One of Six, Second of Twelve, Six of Fifty,
 Six of Ten, Six of Thirteen, Sixteen of Seventeen, Sixth of Seven, Ten of Nineteen, Ten of Twelve,
 Thirteen of Twenty, Three of Eight, Three of Twelve, Three of Twenty, Twelve of Sixty, Twelve of Thirteen,
 Two of Seven, Two of Ten, Two of Thirty]
