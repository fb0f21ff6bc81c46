# These kinds are named after one faith's practice. The name is shown only to someone whose own words hold one of these.
format: 1
halal: halal, halaal, helal, zabiha, muslim, musulman, musulmana, musulmane, muçulmano, muçulmana, islam, حلال, مسلم, हलाल, मुस्लिम, मुसलमान, 清真, 穆斯林, ハラル, ハラール, ムスリム
jain_diet: jain, jainista, جاين, جین, जैन, 耆那, ジャイナ
kosher: kosher, koscher, casher, cacher, kasher, kashrut, jewish, judío, judía, judeu, juif, juive, jüdisch, كوشر, کوشر, कोशर, 洁食, 犹太, コーシャ
lenten_fast: lent, lenten, cuaresma, carême, quaresma, fastenzeit, prapaskah, الصوم الكبير, لینٹ, लेंट, 大斋, 四旬
passover: passover, pesach, pésaj, pessah, pessach, chametz, jametz, hamets, الفصح, فسح, पासओवर, 逾越, 過越
vrat: vrat, navratri, ekadashi, ورت, व्रत, नवरात्र, एकादशी
